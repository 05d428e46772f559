over: the promise, and the witness to it
stands:
  - >-
    "You promised, and I have a witness," says {npc}, and turns, and shouts, "I SAY THAT I HAVE A WITNESS." The
    old man says that it is about four o'clock.
  - >-
    "You have had the good of that promise for long enough," says {npc}. "I want it made good, with costs, and he
    is one of the costs."
pride:
  - open: >-
      {pc} looks at the old man, and asks whether {npc} has really brought a witness. {pc}'s word has never needed
      one, and if it is doubted it is withdrawn.
    answer:
      weak: >-
        "He is not so much a witness as company," says {npc}, trying to stand in front of him.
      strong: >-
        "I came without one the first three times," says {npc}. "Your word was out."
    press:
      weak: >-
        {pc} repeats the protest for the old man, louder, and then louder again, and it is hard to be icy at that
        volume.
      strong: >-
        "I gave it to you as to a person of honour," says {pc}, "and you have gone and had it looked at, like a
        doubtful coin. By somebody who was not even there."
    counter:
      weak: >-
        {npc} says that the old man was very nearly there when the promise was made, and has been in the district
        all his life.
      strong: >-
        "A person of honour would be glad of him," says {npc}. "He can tell everybody how promptly you kept it."
    clinch: >-
      "You may have my word, or you may have your witness," says {pc}. "If it is the witness, take me to law, and
      let us hear him examined. I shall ask him what day it is."
    yield: >-
      {npc} looks at the old man, who smiles and nods, as he would to anything. "I never doubted you for a
      moment," says {npc}.
    rebuff: >-
      "I did not bring him because I doubt you," says {npc}. "I brought him because he has never seen anybody keep
      a promise, and he is not likely to have another chance."
    fail: >-
      {pc} meets the old man's trusting gaze, and can find no way of being too proud to deserve it.
  - open: >-
      {pc} declines to be confronted with a person picked up by the way. If there must be a witness against
      {pc.him}, it should be a bishop at least; this is an insult, and cancels the promise.
    answer:
      weak: >-
        "He was the best that I could get," says {npc}. "He has been a churchwarden, or he was found near a
        church."
      strong: >-
        "I matched him to the promise," says {npc}. "If it had been worth a bishop, I should have got one."
    press:
      weak: >-
        {pc} says that {pc.his} promises have been witnessed by dukes, and is asked whether those were kept
        either.
      strong: >-
        "You have not even brushed him," says {pc}. "You have brought him to me with egg on his waistcoat, to say
        one thing, like a parrot. Is that what you think of me?"
    counter:
      weak: >-
        {npc} rubs some egg off the witness with a cuff, and the old man, taking it for the signal, says his
        piece.
      strong: >-
        "He is eighty-six, and has never told a lie, not having heard the questions," says {npc}. "I should be
        careful who you say is beneath whom."
    clinch: >-
      {pc} bows to the old man, with perfect courtesy, and then turns on {npc}. "To drag those white hairs about,
      for this. I do not keep faith with people who could do it."
    yield: >-
      {npc} sees, all at once, how it must look, and takes off {npc.his} own scarf and puts it round the witness.
    rebuff: >-
      "THE PARTY SAYS THAT YOU ARE NOT GOOD ENOUGH," shouts {npc}. The old man gets it at the second try, and his
      lip begins to tremble.
    fail: >-
      {pc} hastens to bawl that he is an excellent witness, none better, and has thereby accepted the evidence.
greed:
  - open: >-
      {pc} allows that there was a promise, and asks what {npc} would take for it. It is an old one, and the only
      evidence for it has to be shouted at.
    answer:
      weak: >-
        "I had not thought of taking anything," says {npc}. "I suppose that I might knock off the edges."
      strong: >-
        "The whole of it," says {npc}, "and it goes up at mealtimes. He has a wonderful appetite."
    press:
      weak: >-
        {pc} offers to do half of it, badly, and then, being met with silence, to do half of it well.
      strong: >-
        "What is he costing you a day?" says {pc}. "I can dispute this for a month. I shall ask for everything to
        be repeated."
    counter:
      weak: >-
        {npc} says that the witness costs very little to keep, eating nothing but chicken, and begins to work it
        out, and stops.
      strong: >-
        "Take your time. The loser pays for the witness," says {npc}, "so I have been letting him have pudding."
    clinch: >-
      "Half off for age, and half for want of proof," says {pc}. "That leaves nothing, and I will not charge for
      my time. Close now, and you can have him back before he wants his dinner."
    yield: >-
      The old man has caught the last word, as he always does, and is looking about him. "Done," says {npc}
      quickly.
    rebuff: >-
      "You have made an offer for it," says {npc}, "so you admit it. I do not need him at all now. IT IS
      ADMITTED." The old man says that he thought it would.
    fail: >-
      {pc} tries to have the offer regarded as a pleasantry, but it has been witnessed.
  - open: >-
      {pc} is ready to keep the promise, and merely wishes to agree the expenses first: travel, materials, loss of
      other business, and a fee for being reminded.
    answer:
      weak: >-
        "I did not know that there would be expenses," says {npc}. "I thought that it came complete."
      strong: >-
        "A promise is carriage paid," says {npc}. "Everybody knows that. He knows that, and he does not know who
        is king."
    press:
      weak: >-
        {pc} puts in for wear and tear on the conscience, and is asked to produce the article.
      strong: >-
        "I promised to do it. I did not promise to do it free," says {pc}. "Ask your witness whether he heard me
        say free."
    counter:
      weak: >-
        {npc} starts to consult the witness, and gives it up, and offers to go halves on the materials.
      strong: >-
        "The witness did not hear you say expenses," says {npc}. "There is no end to what he did not hear, and I
        am relying on all of it."
    clinch: >-
      {pc} draws a line, and shows the total, payable in advance. "Or you can release me, and save all that. It is
      the best bargain that you will be offered this year."
    yield: >-
      {npc} had not known that a promise could be so dear to run. "I cannot afford to have you keep it," says
      {npc}.
    rebuff: >-
      "Then I shall charge for storage," says {npc}. "I have kept that promise dry, at my own cost, ever since you
      left it with me. It comes to just what yours does, and a dinner."
    fail: >-
      {pc} goes over both accounts, and they cancel to the farthing, leaving the promise standing in the middle as
      good as new.
power:
  - open: >-
      {pc} moves the old man gently to one side, stands over {npc}, and asks whether it is really wise to insist
      on that promise.
    answer:
      weak: >-
        "Fairly wise," says {npc}. "It seemed wiser a moment ago. He is watching, you know."
      strong: >-
        "Quite," says {npc}, stepping round so that the old man is between them again. "He is deaf, but he sees
        like a hawk."
    press:
      weak: >-
        {pc} utters a low and terrible threat, and the old man asks to have it repeated, and it loses a good deal.
      strong: >-
        {pc} puts an arm round {npc}'s shoulders, smiling for the witness, and tightens it until something creaks.
        The old man beams to see them such friends.
    counter:
      weak: >-
        {npc} tries to call for help, and the witness nods, and says that it has been, for the time of year.
      strong: >-
        {npc} smiles sweetly, and stands with one heel on {pc}'s instep, and bears down on it like somebody
        planting a leek.
    clinch: >-
      {pc} turns the old man round to admire the distance, and lifts {npc} by the belt. "I could keep my word like
      this. I should be near you for days."
    yield: >-
      "On second thoughts I would rather that you did not," says {npc}, swinging. "I would rather that you were a
      long way off, not keeping it."
    rebuff: >-
      {npc} ducks. {pc}'s hand closes on the old man's sleeve instead, and he turns out to have been a wrestler,
      and to be delighted to be asked.
    fail: >-
      {pc} is folded up in a manner not seen for fifty years, and signals to {npc} that the promise is remembered
      perfectly.
  - open: >-
      {pc} agrees to do it at once, seizes {npc} by the arm, and sets off to do it with such violence that {npc}
      may think better of having asked.
    answer:
      weak: >-
        "Not so fast," says {npc}, running. "We have left the witness. I did not mean this minute."
      strong: >-
        {npc} digs in both heels, and links the other arm through the old man's. It is like towing a jetty.
    press:
      weak: >-
        {pc} hauls away for a few yards, and has to stop and ask which way it is.
      strong: >-
        {pc} tucks {npc} under one arm and the witness under the other, and asks heartily what is to be done
        first, and what may be broken in doing it.
    counter:
      weak: >-
        {npc} says that it was meant to be done more quietly than this, and with less wear on the people
        concerned.
      strong: >-
        "This is splendid," says {npc}, jolting. "I like to see keenness. You will tire in about a minute, and
        then we can begin."
    clinch: >-
      "I always put my whole strength into a promise," says {pc}, and shakes {npc}'s hand on it until the teeth
      rattle. "The last person is nearly walking again."
    yield: >-
      "I think that we may take the will for the deed," says {npc}, getting the hand back and counting it.
    rebuff: >-
      {npc} goes along willingly, and then faster, and then in front. {pc} is swung round at the end of the arm,
      and fetches up face to face with the witness.
    fail: >-
      {pc} has no breath left to be alarming with, and has been seen to volunteer. Even the old man got that.
