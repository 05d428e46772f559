over: the apology for the trodden shadow
stands:
  - >-
    "You have trodden on my shadow," says {npc}, "just at the head. I must have satisfaction, and I may say that I
    take it in any currency."
  - >-
    {npc} lets the glove fall, on a spot where the paving is a little worn. "Nobody walks on from that without
    apologising. My rates are well known."
pride:
  - open: >-
      "Your shadow," says {pc}, "has been under my foot. It came there uninvited, in a public place, and I am
      waiting to hear what you mean to do about it."
    answer:
      weak: >-
        "What I mean to do?" says {npc}. "No, you have got it the wrong way round. I do the waiting."
      strong: >-
        "It was lying there first," says {npc}, "and I have a nursemaid and two colonels who saw it. They see it
        every day."
    press:
      weak: >-
        {pc} shows the sole of the boot, as evidence, and has to hop a little to keep it in view.
      strong: >-
        "It has been sprawling over half the promenade," says {pc}. "I have seen it fall across a judge's lunch.
        If you cannot keep it at heel, you should not bring it out."
    counter:
      weak: >-
        {npc} draws in {npc.his} elbows, to make it smaller, and says that it is always rather long at this time.
      strong: >-
        "If you are insulted too, then there are two affairs," says {npc}, "and mine was first. I have plenty of
        gloves."
    clinch: >-
      {pc} looks down, and stiffens. "It is doing it again. It is touching my ankle, now, while I am speaking to
      you. Have you no control over it at all?"
    yield: >-
      {npc} skips backward, taking it along. "It has never behaved like this before," says {npc}. "I hope that we
      need not let it go any further."
    rebuff: >-
      "Then you demand satisfaction of me?" says {npc}. "Delighted. It is the same fee for receiving a challenge,
      with a supplement for the novelty."
    fail: >-
      {pc} says haughtily that on second thoughts the matter is beneath notice, and learns that withdrawing is a
      third item.
  - open: >-
      {pc} regards the glove with horror, and asks whether {npc} has really dared to offer a person of {pc.his}
      standing one that has been used before.
    answer:
      weak: >-
        "Only lightly," says {npc}. "It has hardly touched anybody. I have them sponged."
      strong: >-
        "That glove has been declined by a marquis," says {npc}. "You will be in better company than you are used
        to."
    press:
      weak: >-
        {pc} claims to be challenged only in kid, as a rule, and to have been called out once with a mitten, and
        ignored it.
      strong: >-
        "There is a number inked in the wrist," says {pc}. "I am being insulted out of stock. I have never been so
        affronted, and I doubt whether you can afford it."
    counter:
      weak: >-
        {npc} rummages in the pocket for a better one, and brings out in succession a gauntlet, a gardening glove
        and a sock.
      strong: >-
        "You may have a new one, at a silver extra," says {npc}. "I find that the proud ones like to pay a little
        more."
    clinch: >-
      "I shall not meet you," says {pc}, so that the whole promenade can hear. "One meets one's equals. For a
      haberdasher, one sends round a servant with a stick."
    yield: >-
      The word goes along the railings like fire. {npc}, whose whole living is in being thought a person of
      honour, says hastily that the shadow seems to be recovering.
    rebuff: >-
      "You have now insulted the glove," says {npc}, and drops a second beside it. "That is for the glove. Have
      you anything to say about this one?"
    fail: >-
      {pc} has, but looks at the bulging pocket, and sees that it can go on longer than any pride in the world.
wisdom:
  - open: >-
      {pc} asks under which article of the code the challenge is brought. It speaks of affronts to the person, and
      a shadow is precisely the place where the person is not.
    answer:
      weak: >-
        "It comes under appurtenances," says {npc}. "With hats, and aunts. I have not the page by me."
      strong: >-
        "Article nine," says {npc} at once. "A gentleman's honour extends as far as he can be seen to. It was
        settled in the affair of the Count's reflection."
    press:
      weak: >-
        {pc} recalls a ruling that shadows are wild animals, and belong to the landowner, but it may have been
        bees.
      strong: >-
        "Besides, it was you who put the thing on the ground," says {pc}, "by standing in the light. The code is
        very severe on those who drag their own honour in the dirt."
    counter:
      weak: >-
        {npc} says that a shadow has to go somewhere, and that one cannot be expected to carry it.
      strong: >-
        "To dispute the code is to give the lie," says {npc}, "under article twelve. I should be careful. You are
        working up to the dearer kind."
    clinch: >-
      "The injured party must appear in person," says {pc}, "and I shall be glad to meet it. As the challenged, I
      name the hour and the ground. Midnight, in a cellar."
    yield: >-
      {npc} sees that the principal will be unable to attend, and that the code has a short word for those who do
      not turn up. "It has decided to be magnanimous," says {npc}.
    rebuff: >-
      "You are thinking of the old edition," says {npc}, and produces the new, with a chapter on shadows, echoes
      and smells. "I was on the committee."
    fail: >-
      {pc} reads the chapter through, looking for a hole. It is the work of somebody who has had every objection
      put to them on this very spot.
  - open: >-
      {pc} points out that by the code no affair can go forward without seconds, who must first try in good faith
      to prevent it, and asks to be introduced to {npc}'s.
    answer:
      weak: >-
        "He is generally about," says {npc}, looking up and down. "He has a chestnut barrow. We have never needed
        him before."
      strong: >-
        "I act as my own," says {npc}. "I have pleaded with myself, and I was adamant. Who is yours?"
    press:
      weak: >-
        {pc} appeals to a passing gentleman, who says that he has already been done this week, and quickens his
        step.
      strong: >-
        "And a surgeon," says {pc}, "and a day's notice in writing. Nor may money be mentioned, by either side, or
        it is not honour but trade, and needs a stall licence."
    counter:
      weak: >-
        {npc} says that nobody has ever wanted it done properly before, and turns a little card of prices to face
        the other way.
      strong: >-
        "Any formality may be waived by the offended party," says {npc}. "I waive them all. I have it ready
        printed."
    clinch: >-
      "And affairs must be fought in the order in which they arose," says {pc}. "I hear that you have one
      outstanding, through a muddle about the day. I could not think of pushing in. Shall we go and find him?"
    yield: >-
      {npc} turns the colour of the glove. "He is a very busy man," says {npc}. "And very large. I think that
      perhaps you only trod near it."
    rebuff: >-
      "Whoever asks for seconds has accepted the challenge," says {npc}. "Article two. Until then you might have
      walked away. It is always the well-read ones."
    fail: >-
      {pc} runs over article two in {pc.his} head, and there it is, just after the part about hats.
craft:
  - open: >-
      {pc} claims the choice of weapons, borrows two skewers and a length of string from a sweetmeat stall, and
      begins constructing something with which the affair can be settled, instead of by apology.
    answer:
      weak: >-
        "It is usually swords," says {npc}, watching uneasily. "What is that bit for? Why does it need a spring?"
      strong: >-
        "By all means," says {npc}. "I have been offered puddings, and bees. I find that people tire of the joke
        before they have finished making it."
    press:
      weak: >-
        {pc} tests the mechanism, which shoots a skewer a distance of four inches and then comes undone.
      strong: >-
        {pc} adds a hoop from a barrel, winds it up eleven turns, and lets it off at a turnip. Some of the turnip
        is found later.
    counter:
      weak: >-
        {npc} asks whether there is a kind for beginners, and whether it is necessary to stand in front of it.
      strong: >-
        "The code requires a matched pair," says {npc}, "and I have first pick. I shall take whichever you seem to
        want."
    clinch: >-
      {pc} finishes, and explains the rules. Each party puts one end in the mouth, and a bystander cuts the
      string. "It is perfectly fair. Even I do not know which way it goes."
    yield: >-
      {npc} looks into the end for some time. "On examining my shadow," says {npc}, "I find that it was only
      stunned."
    rebuff: >-
      {npc} leans over, and pulls a loose end. The whole engine sighs, and becomes two skewers and some string.
      "The challenged party having no weapon, the choice reverts to me."
    fail: >-
      {pc} starts tying it together again, but has heard the small, businesslike sound of a receipt book being
      opened.
  - open: >-
      {pc} accepts, and for weapons chooses needles: a buttonhole each, in the glove, at one pace, the worse
      workman to do the apologising.
    answer:
      weak: >-
        "Needles," says {npc}. "I do not think that I have been out with needles. Which is the end that one
        holds?"
      strong: >-
        "Who do you suppose mends all these gloves?" says {npc}, and takes a threaded one from behind a lapel.
    press:
      weak: >-
        {pc} has three tries at the eye, draws first blood, and is reminded that it should be the other party's.
      strong: >-
        {pc} goes round the first side in small, close, deadly stitches, and turns the corner with a fan. A
        governess in the crowd draws in her breath.
    counter:
      weak: >-
        {npc} lunges, recovers, and is found to have attached the glove to {npc.his} own cuff.
      strong: >-
        {npc} ripostes with a double knot, bites the thread like a tiger, and is a full quarter inch ahead.
    clinch: >-
      {pc} finishes off on the wrong side, invisibly, and hands the work to the nearest dowager, who puts up her
      glass and says that she has not seen such a buttonhole since the old queen.
    yield: >-
      {npc} surveys a thing like a dead spider, and lowers the needle in salute. "A hit," says {npc}. "I
      acknowledge it. Could you get me out of this thread?"
    rebuff: >-
      {npc} has passed many long hours on this promenade, waiting to be trodden on, and has not wasted them. The
      buttonhole is done in a minute, with a rosebud.
    fail: >-
      {pc} lays down a puckered slit with a knot at each end, and does not ask for it to be judged.
combat:
  - open: >-
      {pc} picks up the glove, hands it back, and says that there will be no apology, and that here and now will
      do very well. The promenade clears a space.
    answer:
      weak: >-
        "You have picked it up," says {npc}. "People do not, as a rule." The sword comes out with some difficulty,
        and a moth.
      strong: >-
        {npc} has not fought often, but has practised every day in case, and the first thrust takes off a button.
    press:
      weak: >-
        {pc} rushes in, is dazzled by a flourish, and deals a heavy blow to the shadow.
      strong: >-
        {pc} goes in under the flourishes and drives the duellist back along the railings, shedding gloves at
        every step.
    counter:
      weak: >-
        {npc} parries from behind a flower tub, and calls out that apologies are at half price for the next
        minute.
      strong: >-
        {npc} stamps, feints high, and comes in low. "That is for the head," says {npc}, "and now for where you
        scuffed the shoulder."
    clinch: >-
      {pc} steps squarely on the shadow again. Its owner cannot help glancing down, and the blow that follows lays
      the two of them out together.
    yield: >-
      {npc} lies exactly on top of the injured party, and says faintly that no apology will be necessary.
    rebuff: >-
      {npc} flings a whole handful of gloves, and comes through the middle of them with the one lunge that all the
      rest has been advertising.
    fail: >-
      {pc} goes down on the gravel, and stays there. A shadow falls across {pc.him}, and is carefully adjusted.
  - open: >-
      "I would rather fight than be sorry," says {pc}, and comes on at once, straight over the shadow, before
      {npc} has got to the part about the fee.
    answer:
      weak: >-
        "Wait, there is a salute," cries {npc}, giving ground. "There is a whole thing that one does with the
        hat."
      strong: >-
        {npc} turns side on, becomes about as wide as a rake, and lets the charge go by, pinking it as it passes.
    press:
      weak: >-
        {pc} wheels about and swings, but a nursemaid has chosen this moment to cross, and the stroke has to be
        given to a shrub.
      strong: >-
        {pc} allows no room for fencing, but crowds in, treads on a real foot, and lands a blow that sends the
        plumed hat over the bandstand.
    counter:
      weak: >-
        {npc} backs round a bench, making beautiful passes at the air, and asks whether honour does not feel a
        little better already.
      strong: >-
        {npc} recovers, and shows why so many have preferred to pay. The point is everywhere, like a wasp in a
        carriage.
    clinch: >-
      {pc} beats the blade aside and puts everything into one plain, ill-bred stroke, of a kind that is not in the
      code because nobody thought that it need be.
    yield: >-
      {npc} sits down against the railings, with gloves spilling from the pocket, and waves a limp hand to show
      that the way is clear.
    rebuff: >-
      {npc} keeps the light behind {npc.him}, where it was so carefully arranged, and out of the dazzle comes a
      stroke that is never seen at all.
    fail: >-
      {pc} measures {pc.his} length on the promenade, having still not apologised, and hears the charge for the
      full service being added up.
