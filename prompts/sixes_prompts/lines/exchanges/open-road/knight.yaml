over: passing the knight's crossroads
stands:
  - >-
    "None shall pass," says {npc}, "who does not own that the fairest living is the person I have in mind. Or had.
    Otherwise there is a forfeit."
  - >-
    "Confess that a certain party is the fairest living, or be written down as vanquished," says {npc}. "I cannot
    give you the name at present, but you may leave a gap."
pride:
  - open: >-
      {pc} informs {npc} that a vow against all comers cannot touch somebody who does not come, but arrives. {pc}
      takes precedence at any crossroads, and will concede nothing.
    answer:
      weak: >-
        "I had not heard of that," says {npc}, trying to bow in armour that has been out for nine winters. "Is it
        recent?"
      strong: >-
        "I have stopped two earls and an abbess at this spot," says {npc}. "They all arrived. Whom do you go in to
        dinner before?"
    press:
      weak: >-
        {pc} claims to go in before practically everybody, and spoils it by adding that one gets the best of the
        gravy.
      strong: >-
        "Other people go in to dinner. It is brought out to me," says {pc}. "And I am not used to being challenged
        by a person with moss on one shoulder."
    counter:
      weak: >-
        {npc} brushes some moss off the armour, a little late, and says that it is the north side, and that there
        used to be a squire.
      strong: >-
        "I have moss on me, and it is honourable moss," says {npc}. "I got it by standing still for a principle.
        What have you ever stood still for?"
    clinch: >-
      "A challenge goes upward only by permission," says {pc}. "You may apply. In the meantime you are standing in
      front of your better, and on the wrong foot."
    yield: >-
      {npc} changes feet, and in doing so is found to have stepped on to the verge. It is years since anybody gave
      an order, and it is rather restful.
    rebuff: >-
      "If you are so high, you must of course be vanquished first," says {npc}. "It is your right. I should not
      dream of making you wait behind anyone."
    fail: >-
      {pc} has insisted too loudly on going first to refuse it now, and is tapped on the shoulder with a gauntlet.
  - open: >-
      {pc} has a vow too, it appears, which is never to admit anything at a crossroads. It is ten years old, and
      the junior vow must give way.
    answer:
      weak: >-
        "Ten?" says {npc}, crestfallen. "I had thought that mine was the oldest in the district."
      strong: >-
        "Ten years, and your boots still bend?" says {npc}. "A vow that can be kept while walking about is hardly
        more than a habit."
    press:
      weak: >-
        {pc} says that it has been very hard at times, particularly when asked the way.
      strong: >-
        "I have carried mine through every crossroads in the country," says {pc}. "You have sat at one, with a
        tent. And I can still remember what mine is about."
    counter:
      weak: >-
        {npc} says that the junior vow is a good one too, and that the name is on the tip of the tongue, and has
        been since the year before last.
      strong: >-
        "Anybody can be faithful to what they remember," says {npc}, drawing up with a screech. "I am faithful to
        I do not know whom. Match that."
    clinch: >-
      "I have never yet yielded the road to a nine-year vow," says {pc}, advancing, "and I shall not start for one
      beginning with M. Salute your senior."
    yield: >-
      {npc} salutes, in a shower of rust, and asks humbly whether it gets any easier in the tenth year.
    rebuff: >-
      "Then you admit that this is a crossroads?" says {npc}. {pc} says that of course it is. "There goes your
      vow. Mine is now the senior."
    fail: >-
      {pc} opens {pc.his} mouth to deny it, looks down all four roads, and shuts it again.
wisdom:
  - open: >-
      {pc} asks to hear the exact words of the vow, and stops {npc} at "living". After nine years without news,
      how can anybody be asked to swear to that?
    answer:
      weak: >-
        "There was a slight cough," says {npc}, troubled. "But I am sure that I should have been told. If anybody
        knew that I was here."
      strong: >-
        "If the person were dead I should feel it," says {npc}, "and I feel nothing whatever. It has been a great
        comfort."
    press:
      weak: >-
        {pc} goes into the tables of mortality, and has to allow that they are on the whole encouraging.
      strong: >-
        "Then take fairest," says {pc}. "A great many people have come of age since you last looked. Have you been
        keeping up?"
    counter:
      weak: >-
        {npc} has had no news but what came by this road, and concedes that there may have been changes. One of
        the drovers was striking.
      strong: >-
        "The vow does not say that it is so," says {npc}. "It says that you shall admit it. I had it drawn by a
        bishop, against just this sort of thing."
    clinch: >-
      "A knight may not compel anyone to swear what may be false," says {pc}. "You are bound to go and make sure.
      Until you have, you cannot lawfully stop a soul."
    yield: >-
      "Go and make sure," says {npc} slowly. "Leave here, you mean. As a duty." It has to be said over several
      times, and sounds better each time.
    rebuff: >-
      "You suggest that the fairest living is dead," says {npc}. "But then it would not be the fairest living, and
      I should be speaking of somebody else. The vow cannot be wrong."
    fail: >-
      {pc} goes round this twice, and finds it perfectly watertight, like most things with nothing in them. {npc}
      gets out a pen.
  - open: >-
      {pc} points out that the vow is to hold the crossroads, and that a crossroads is only the place where two
      roads meet. Somebody going straight on uses one road, and need admit nothing.
    answer:
      weak: >-
        {npc} looks at one road and then at the other. "They have always seemed to be together," says {npc}.
      strong: >-
        "There is a bit in the middle that is both," says {npc}. "I have paced it. It is four yards square, and I
        am on it."
    press:
      weak: >-
        {pc} draws a diagram with a stick, but it comes out as a cross, which is felt to support the other side.
      strong: >-
        "It is two roads only if somebody is coming the other way," says {pc}. "Nobody is. At present it is a
        plain road with two gaps in the hedge."
    counter:
      weak: >-
        {npc} peers left and right, in the hope of a cart to prove the other road by, and says that it is
        generally busier.
      strong: >-
        "It is a crossroads if somebody is going across, and I am," says {npc}, turning sideways with a clank. "I
        have been going across for nine years, very slowly."
    clinch: >-
      "Besides, you swore to hold it, not to keep people off it," says {pc}. "Take hold of the signpost. There. Is
      it being held? Then I am no concern of yours."
    yield: >-
      {npc} stands grasping the post, with the vow in full force and both hands occupied. "I could have been doing
      this sitting down," says {npc}.
    rebuff: >-
      "The pedlar thought of that," says {npc}, "so I added a codicil. It now covers both roads, the verges, and
      arguing."
    fail: >-
      {pc} reads the codicil, which is scratched inside the shield, and is sorry to find it very well drafted.
allure:
  - open: >-
      {pc} will not vouch for a stranger, but steps into a good light and asks whether {npc}, after nine years,
      has considered anybody more recent. The present company, for instance.
    answer:
      weak: >-
        {npc} raises the visor, and it stays up. "I am not supposed to look," says {npc}, looking.
      strong: >-
        "You are very well," says {npc}, "but you have the disadvantage of being here. The other has had nine
        years to improve."
    press:
      weak: >-
        {pc} tries the profile, and then the other profile, and is asked whether something is wrong with {pc.his}
        neck.
      strong: >-
        {pc} smiles. "What colour were the other's eyes? You do not know. Now, what colour are mine? You see how
        much less work I should be."
    counter:
      weak: >-
        {npc} tries to call up the beloved face, and is dismayed to find that it has begun to wear {pc}'s
        expression.
      strong: >-
        {npc} shuts the visor and speaks from inside. "I was warned that there would be trials. The last was a
        dairymaid, and she had brought cake."
    clinch: >-
      "You need not say it," says {pc} softly. "Only consider that if it should be me, you are keeping the fairest
      living standing in the road."
    yield: >-
      "Good heavens," says {npc}, and backs into the hedge with lowered lance. "I do beg your pardon. You do not
      happen to begin with an M?"
    rebuff: >-
      "A rival claimant!" says {npc}. "Then you must be compared." {npc} gazes at {pc}, and then for some time at
      nothing. "No. I am sorry. It is not close."
    fail: >-
      {pc} has come second to somebody who cannot be remembered, and does not feel equal to an appeal.
  - open: >-
      {pc} will admit nothing about an unknown person, but has a candidate to propose, and asks with great warmth
      whether anybody has ever put forward {npc}.
    answer:
      weak: >-
        "Me?" says {npc}, and turns pink as far as can be seen. "Oh, I hardly think so. Not with the rust."
      strong: >-
        "I have been in this helmet since the spring before last," says {npc}. "You are flattering a bucket."
    press:
      weak: >-
        {pc} speaks highly of the ears, so far as they can be inferred.
      strong: >-
        "I go by the bearing," says {pc}. "Nine years in the rain for another's sake. Do you suppose that the
        other has stood out one afternoon for you?"
    counter:
      weak: >-
        {npc} is not used to being noticed. There was once some talk of a scarf, from the other party, but it
        never came.
      strong: >-
        "One does not do it to be admired," says {npc}, "and if I were the fairest living I should have to fight
        myself. Pray keep to the question."
    clinch: >-
      {pc} breathes on the shield, rubs a patch bright, and holds it up. "There is constancy. I have seen nothing
      handsomer on this road. Would you really fight me for saying so?"
    yield: >-
      {npc} looks for a long time. "I could not in conscience," says {npc}, and wanders off to the side of the
      road, taking the shield.
    rebuff: >-
      "You have praised another in the hearing of the champion," says {npc} sadly. "It was beautifully done, and I
      shall treasure it. It counts as a fall."
    fail: >-
      {pc} protests that it was kindly meant. {npc} knows that, and asks how the name is spelt.
combat:
  - open: >-
      {pc} will call nobody the fairest living on hearsay, and picks up the gauntlet, which has worn a hollow in
      the road.
    answer:
      weak: >-
        "For the peerless M!" cries {npc}, and tugs at a sword that has been rained on for nine years. It comes
        out at the third pull, with part of the scabbard.
      strong: >-
        "For what's-the-name!" roars {npc}, and comes across the crossroads like a falling smithy. There has been
        nothing to do here but practise.
    press:
      weak: >-
        {pc} gets in a blow on the breastplate, and dislodges some earwigs.
      strong: >-
        {pc} works round to the side where the armour has seized, and lands two blows before {npc} can be brought
        about.
    counter:
      weak: >-
        {npc} stops with the sword aloft, says "Matilda? No," and has lost the opening.
      strong: >-
        "Admit it!" says {npc}, at every stroke, and beats {pc} backwards down the north road and up the east one.
    clinch: >-
      {pc} ducks behind the signpost. {npc}'s great cut takes off the arm for the coast, and {pc} comes round the
      other side and strikes home.
    yield: >-
      {npc} goes down in sections. "I am overthrown," says a voice in the helmet, and then, with a dawning hope,
      "Does that mean that I can stop?"
    rebuff: >-
      {npc} knows every rut of these four yards, and steers {pc} into the deepest. The sword comes down with nine
      years behind it.
    fail: >-
      {pc} lies at the meeting of the ways, having conceded nothing except the fight, and hears a scroll being
      unrolled.
  - open: >-
      "I deny it, whoever it is," says {pc}, and takes the ground before the pavilion, with the open road behind
      the knight for a prize.
    answer:
      weak: >-
        {npc} is so pleased to be contradicted that the first charge goes wide, and ends among the washing.
      strong: >-
        "At last!" says {npc}, and drops the visor. The shield takes {pc} under the chin before the echo has died.
    press:
      weak: >-
        {pc} attacks with spirit, catches a foot in a guy rope, and is for a time engaged chiefly with the
        pavilion.
      strong: >-
        {pc} slips under the shield and deals the helmet such a buffet that it faces down a different road.
    counter:
      weak: >-
        {npc} lays about {npc.him} at the place where {pc} used to be, calling on Maud, Maurice and Marjorie in
        turn.
      strong: >-
        {npc} takes the next blow on the shield, says that the geese hit harder, and returns it with the pommel.
    clinch: >-
      {pc} gives back, and back again, until {npc} is at full gallop and cannot stop, and then turns and meets the
      charge with one blow.
    yield: >-
      {npc} sits down with a noise of saucepans, and waves a gauntlet at the four roads. "Take any. It is possible
      that I was thinking of a horse."
    rebuff: >-
      {npc} remembers, for one instant, the face. The stroke that follows is the finest of {npc.his} life, and
      {pc} is in the way of it.
    fail: >-
      {pc} comes to rest against the signpost, and signals that there will be no more denying today.
