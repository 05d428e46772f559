over: putting the peace into the Count's hand
stands:
  - >-
    "I am not at home," says Count Maulever, from the hearthrug. "If I were, I should not be accepting any paper.
    These hands are staying where they are."
  - >-
    "I do not know what that is, and I do not admit that you are holding it," says Count Maulever. "I have gone
    seven years without being handed anything, and I mean to die unserved."
wisdom:
  - open: >-
      {pc} holds the treaty up at a safe distance, and undertakes to prove that it is not a writ, so that the
      Count may take it. A writ has one seal, and this has two.
    answer:
      weak: >-
        "It might be two writs," says Count Maulever. He has nevertheless looked, out of the side of his eye.
      strong: >-
        "That is just what I should do, if I were serving one," says Count Maulever. "I should add a seal. I do
        not say that I can see it."
    press:
      weak: >-
        {pc} points out that it says Treaty at the top, and the Count smiles, as at a child.
      strong: >-
        "One of them is your own sovereign's," says {pc}, "and the other is his enemy's. Is there any plaintiff
        living who could get those two to join in a suit against you?"
    counter:
      weak: >-
        Count Maulever says that there is a certain plaintiff who would stop at nothing. But he says it without
        his usual relish, and an elbow has come unstuck.
      strong: >-
        "You have not met my family," says Count Maulever. "Supposing that I had one. They have already gone to
        the length of an army."
    clinch: >-
      "And a writ lapses in a year and a day," says {pc}. "Look at the dust. If this is one, it is dead, and by
      taking it you can have the whole suit struck out, with costs."
    yield: >-
      "With costs," says Count Maulever. Slowly, like something coming out of hibernation, a long white hand
      emerges from his armpit, and the treaty is laid across it.
    rebuff: >-
      "If it is not a writ, I have no need to take it," says Count Maulever, "and if it is, I have every need not
      to. You have proved the first beautifully. I am obliged to you, whoever you are."
    fail: >-
      {pc} goes round the argument twice, looking for the door, and is left holding the treaty out to a man who is
      studying the ceiling.
  - open: >-
      {pc} asks the Count to consider the matter as a lawyer. Nobody would keep up a siege for seven years to
      serve a writ; it would cost more than any suit could bring. Therefore this is something else, and safe to
      touch.
    answer:
      weak: >-
        "It might be a matter of principle," says Count Maulever. He had never costed it, and his lips begin to
        move.
      strong: >-
        "You speak as though people went to law for gain," says Count Maulever. "My grandfather spent two
        provinces on a hedge. It was thought rather a tame affair."
    press:
      weak: >-
        {pc} says that surely nobody could dislike him as much as that, and there is a silence in the hall.
      strong: >-
        "Then why was it left in a warehouse for want of four weights?" says {pc}. "Would anyone who was suing you
        have let it lie a single day?"
    counter:
      weak: >-
        Count Maulever concedes, hypothetically, that it is not altogether like his sister. She would have come
        herself, years ago, to see his face.
      strong: >-
        "It is all done to lull me," says Count Maulever. "It is the very length of the business that I find so
        sinister."
    clinch: >-
      "Very well: I declare before witnesses that this is not a writ," says {pc}. "By the law of Oretes, service
      got by a lie is void. So either it is harmless, or I have just made it so."
    yield: >-
      Count Maulever tests it at every joint. It is the first entirely safe thing that he has met in seven years,
      and he puts out a hand, and lets it be touched by the parchment.
    rebuff: >-
      "That is exactly the reasoning that I should wish my opponent to rely on," says Count Maulever. "It is so
      good that it must have been settled by counsel. Who instructs you?"
    fail: >-
      {pc} says that nobody does, and sees that in Oretes there is no more damning answer.
guile:
  - open: >-
      {pc} gives up, loudly, and says that the Count is quite right not to take it. It was never meant for him
      anyway; he is on no account to see what it says about him.
    answer:
      weak: >-
        "I have no wish to," says Count Maulever. "About me in what sense?" His neck has grown a little longer.
      strong: >-
        "The forbidden document," says Count Maulever. "That was tried in the second year, by a man dressed as a
        nun. I thought that he did it rather better."
    press:
      weak: >-
        {pc} reads a bit silently, and chuckles, and looks up too soon to see if it is working.
      strong: >-
        {pc} turns away, reads a line, and murmurs, "Oh, that is hard. And they have given the castle to a
        cousin." Then {pc} begins rolling it up.
    counter:
      weak: >-
        Count Maulever says that he is not in the least curious, and has no cousins, and asks which of them are
        mentioned. He has come to the very edge of the hearthrug.
      strong: >-
        "You may read it aloud, if it amuses you," says Count Maulever. "Hearing is not service. I shall hum."
    clinch: >-
      "Well, it had better be burnt," says {pc}, and tosses it at the fire, a little short and a little high, so
      that it tumbles past the Count's nose, end over end.
    yield: >-
      No one can watch a thing fall like that. Count Maulever is still saying that he sees through the whole
      manoeuvre when he notices where his arm is.
    rebuff: >-
      "And now you will drop it, or faint, or ask me to hold it while you tie your shoe," says Count Maulever.
      "There are fourteen ways. I have written a monograph. Do choose."
    fail: >-
      {pc}, who had already begun to stoop towards one shoe, straightens up again.
  - open: >-
      {pc} slips the treaty on to a table, and confesses to being the other side's attorney. The Count has won his
      case, it seems, and need only pick up that judgment and serve it on {pc.him}.
    answer:
      weak: >-
        "Won?" says Count Maulever. "I do not admit that there was a case. By how much?"
      strong: >-
        "How gratifying," says Count Maulever. "And it has the same two seals as the thing that you came in with,
        and the same stain. What a small world it is."
    press:
      weak: >-
        {pc} says that he has only to pick it up and see for himself, and nudges it an inch nearer to him, and
        then another inch.
      strong: >-
        "On second thoughts, don't touch it," says {pc} quickly. "If it is not served on me by sunset, the other
        side gets off. I was only obliged to give you the chance."
    counter:
      weak: >-
        Count Maulever says that he would not like a judgment to go stale, if there were one. He asks whether it
        could be done with the tongs.
      strong: >-
        "My treasurer may serve it," says Count Maulever, "or the cat. I have never heard that it had to be the
        winner in person."
    clinch: >-
      {pc} grins, snaps {pc.his} fingers at him, and makes a dash for the door, crying, "You will never serve me!
      Seven years, and you have let me get away!"
    yield: >-
      It is more than Oretean blood can bear. Count Maulever has swept the thing off the table, and run three
      steps with it held out, before he slows down.
    rebuff: >-
      "A pretty reversal," says Count Maulever. "I invented it, at the university. It is called Maulever's Gambit,
      by those who admit that I exist, and the reply is to stand still."
    fail: >-
      {pc} waits for some time, being ready to be served, and at last picks the treaty up again and dusts it.
power:
  - open: >-
      {pc} tucks the treaty under {pc.his} chin, walks up to the Count, and takes hold of his right wrist, with a
      view to getting it out of his armpit and putting a peace in it.
    answer:
      weak: >-
        "This is not a recognised procedure," says Count Maulever. He has an answer to every trick in the world,
        and is going through them for one that applies.
      strong: >-
        Count Maulever has been clenching that arm for seven years, day and night, and it has set like a root. "I
        do not feel anything," he says.
    press:
      weak: >-
        {pc} pulls, and the Count comes too, all in one piece, with the hearthrug.
      strong: >-
        {pc} puts a knee against the mantelpiece and draws the arm out, inch by inch, like a cork. There is a fist
        on the end of it.
    counter:
      weak: >-
        Count Maulever says that he reserves all his rights, and that it tickles.
      strong: >-
        Count Maulever lets that arm go, and while it is being admired, gets it back in under the other. "You were
        thinking of someone else's hand," he says.
    clinch: >-
      {pc} clamps the wrist under one elbow, and undoes the fingers in order, like a person shelling peas. The
      treaty goes into the middle with a slap.
    yield: >-
      "I was expecting something cleverer," says Count Maulever, in a tone of complaint. He looks at the end of
      his arm, and there is no denying it.
    rebuff: >-
      Count Maulever has lived on very little for a long time. He breathes out, and slides down through his own
      robe, and is standing behind the sofa, with his hands in his armpits.
    fail: >-
      {pc} has served the peace on a dressing gown, and after a short struggle lets it go.
  - open: >-
      {pc} picks Count Maulever up by the elbows, carries him to the middle of the hall, and prepares to drop him.
      A falling man puts out his hands, and the treaty is lying just underneath.
    answer:
      weak: >-
        "I am not being carried," says Count Maulever. His feet go on walking a little, to keep up appearances.
      strong: >-
        Count Maulever winds both legs round {pc}'s waist, and locks the ankles. "I do not say that I am here," he
        says, "but I am not leaving."
    press:
      weak: >-
        {pc} gives him a shake. Some moths come out, and a spoon, but no hands.
      strong: >-
        {pc} turns him level, face down, and swings him out over the parchment, once, twice, a little higher each
        time.
    counter:
      weak: >-
        Count Maulever's fingers have crept out as far as the knuckles, on their own account. He orders them back,
        in a whisper.
      strong: >-
        "I shall land on my face," says Count Maulever. "I have thought it over, and a face is not service."
    clinch: >-
      {pc} throws him a good yard into the air. Seven years of policy last him to the top of the curve, and on the
      way down he is like anybody else.
    yield: >-
      Count Maulever arrives on all fours, with one palm flat on the two great seals. "I should like it noted that
      I was pushed," he says.
    rebuff: >-
      Count Maulever falls like a plank, with his fists where they were, and rolls clear of the parchment by an
      inch. "Nothing has occurred," he says, through the nosebleed.
    fail: >-
      {pc} has not the heart or the back to do it again, and stands him on his hearthrug, as found.
