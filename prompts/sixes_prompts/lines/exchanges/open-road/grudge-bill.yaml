over: the physician's bill
stands:
  - >-
    "Item, to attendance," reads {npc}. "Item, to further attendance. You did this to me, and you are going to pay
    for it down to the last leech."
  - >-
    {npc} holds the bandage with one hand and the bill with the other. "I may never be the same again. I shall
    know more when this has been paid."
craft:
  - open: >-
      {pc} claims some skill in these matters, and proposes to examine the injury before paying for it. If nothing
      is found, there is to be no more said.
    answer:
      weak: >-
        "It must not be disturbed," says {npc}. "It has only just got off to sleep."
      strong: >-
        "By all means," says {npc}. "It is the deep kind, that does not show. The physician said that only a
        bungler would find nothing."
    press:
      weak: >-
        {pc} taps here and there, and listens, and asks {npc} to say something, and is read some more of the bill.
      strong: >-
        {pc} presses gently on the bandage, while appearing to press on the other side. {npc} screams for the side
        that is being looked at.
    counter:
      weak: >-
        {npc} explains that the pain travels, and is seldom at home to an examination, and has been known to
        arrive before it set out.
      strong: >-
        "You will not find it where you are looking. It is referred," says {npc}. "That is the medical term. It is
        item nine, and I was charged for being told it."
    clinch: >-
      {pc} looks grave, and starts making a small saw out of a buckle, and a tourniquet. "It has gone too far for
      leeches. But I think that I can save the rest of you."
    yield: >-
      "It is a curious thing," says {npc}, watching the saw take shape, "but I felt something go back into place
      just then."
    rebuff: >-
      {npc} lets {pc} get a good hold, and then gives a shriek, and a horrible click, produced with the tongue.
      "It was nearly better! Now look!"
    fail: >-
      {pc} lets go at once, but has now certainly handled the patient, and cannot prove what state it was in
      before.
  - open: >-
      {pc} mixes a poultice out of a pinch of mustard and one or two other things, and offers to cure {npc} on the
      spot, free, so that there will be nothing left to pay for.
    answer:
      weak: >-
        "I am under another physician," says {npc}, drawing back. "It would not be etiquette. Why is it smoking?"
      strong: >-
        "It has had mustard," says {npc}. "It has had everything. It has been written about, as a thing that
        mustard does nothing for."
    press:
      weak: >-
        {pc} tests a little on {pc.his} own wrist, and has to walk about for a moment before going on.
      strong: >-
        "This is different," says {pc}, stirring. "On damaged flesh it is as cool as milk. It is only on sound
        flesh that it burns, so you have nothing to fear."
    counter:
      weak: >-
        {npc} asks, purely out of interest, how much it burns, and whether one could try it first on somebody
        else.
      strong: >-
        "Then put it on over the bandage," says {npc}. "There are eleven yards. I expect that it will be through
        by the autumn."
    clinch: >-
      {pc} tucks a good spoonful in under the edge of the bandage, pats it down, and starts counting. It has been
      mixed to take hold at about twenty.
    yield: >-
      At eighteen {npc}'s eyes begin to run. At twenty-two {npc} cries out that it is a miracle, and where is the
      end of this thing?
    rebuff: >-
      {npc} takes the poultice, and bears it without a flicker, for spite is a great anaesthetic. "No better,"
      says {npc}. "And now I shall need something for the blister."
    fail: >-
      {pc} has nothing stronger to mix, and has succeeded only in adding an item to the bill.
greed:
  - open: >-
      {pc} takes the other end of the bill and starts at the top, querying everything. If it cannot be justified
      item by item, none of it will be paid.
    answer:
      weak: >-
        "It is all quite usual," says {npc}. "That one is for the stairs. He had to come up some."
      strong: >-
        "I hoped that you would," says {npc}. "I have the vouchers. Each leech has its own."
    press:
      weak: >-
        {pc} objects to a penny for lint, and after a hard struggle gets it down to three farthings.
      strong: >-
        "Twelve leeches, bought outright," says {pc}. "Where are they now? They were fed at my expense, and are
        presumably worth more. I see no credit for leeches."
    counter:
      weak: >-
        {npc} hurries past the leeches, and says that they have become pets, and that it seems heartless to go
        into the figures.
      strong: >-
        "You have not come to the worst. The leeches died," says {npc}. "It was the bitterness in my blood. The
        funeral is overleaf."
    clinch: >-
      "If I pay for the bandage it is mine, and I shall want it now," says {pc}. "And nine visits at the rate for
      a cure, with no cure. That is money back. You should be dunning the physician."
    yield: >-
      {npc} goes down the column, and by the foot of it has a new enemy altogether. "Nine visits," says {npc}.
      "And he ate my cake."
    rebuff: >-
      "You are quite right, there is a mistake," says {npc}, following {pc}'s finger. "He has not carried the one.
      I should never have noticed."
    fail: >-
      {pc} stops querying at once, before anything else is found, and is told that it is a pleasure to deal with
      somebody thorough.
  - open: >-
      {pc} is willing to pay for any injury that {pc} did, but that was on the other side. This side is somebody
      else's, and the whole bill has been sent to the wrong address.
    answer:
      weak: >-
        "It is your left," says {npc}. "Or my left. I put it on in a mirror."
      strong: >-
        "That side wore out from doing the work of both," says {npc}. "It is consequential. There is a separate
        sheet."
    press:
      weak: >-
        {pc} offers to go halves with whoever did the other side, and sees that this concedes a half.
      strong: >-
        "And I dispute the days off work," says {pc}. "You have charged for thirty, and been following me for
        twenty of them. That is a walking holiday."
    counter:
      weak: >-
        {npc} says that every word of it was on medical advice, but, as a gesture, strikes out the item for bed
        rest.
      strong: >-
        "Whichever side it is, I was told to take exercise by following you," says {npc}, "so the shoes are
        treatment. I had forgotten the shoes."
    clinch: >-
      "And what have you had out of it?" says {pc}. "Seats given up to you, soup from the neighbours, no lifting.
      I provided all that. Set against the bill, I want about four silver."
    yield: >-
      {npc} has had a great deal of soup, and had not thought of its being traced. "Suppose that we call it even."
    rebuff: >-
      "The bill does not say which side," says {npc}. "It says 'to treating the patient'. I am the patient all the
      way round."
    fail: >-
      {pc} goes through it again in search of a left or a right, and the physician has been too old a hand to put
      one.
wealth:
  - open: >-
      {pc} glances at the total, and is shocked that it is so small. {npc} has been seeing some village leech-man.
      {pc} will pay nothing to him, but will send for the Court Surgeon.
    answer:
      weak: >-
        "There is no need for that," says {npc}. "Mine is very good. He does horses."
      strong: >-
        "How kind," says {npc}. "And until he comes, there is this little one, which will be nothing to you."
    press:
      weak: >-
        {pc} says that one never pays the small bills, as it only encourages them, and that the great man may be
        some months.
      strong: >-
        "He comes with six students, and a wagon of instruments," says {pc}. "I keep him on a retainer. He has
        never failed to find out exactly what was the matter with anybody."
    counter:
      weak: >-
        {npc} asks whether he would need to take the bandage off, and on being told that he would begin with that,
        looks thoughtful.
      strong: >-
        "I should like that," says {npc}. "I have always wanted to be a case. What is his name? I shall write
        tonight, and mention you."
    clinch: >-
      "Expense is no object," says {pc}. "He shall open you from end to end, and if he finds nothing he shall go
      in again. I will not have it said that I stinted."
    yield: >-
      "It is too generous," says {npc}, who has gone the colour of the bandage. "Do you know, I think that the
      mere offer has done me good."
    rebuff: >-
      "The Court Surgeon takes fifty gold to get out of his chair," says {npc}. "I asked. I shall be happy with
      either. Which have you got with you?"
    fail: >-
      {pc} reflects, and says that there is a great deal to be said for the local man, who knows the patient.
  - open: >-
      {pc} will not hear of settling so shabby a bill. Nothing will do but two years at a mountain clinic, under a
      specialist, with every luxury that money can inflict.
    answer:
      weak: >-
        "Two years?" says {npc}. "I have things on. What sort of luxury?"
      strong: >-
        "I can be packed in an hour," says {npc}. "I suppose that they will want something in advance."
    press:
      weak: >-
        {pc} says that it will all go on the account, and that the mountain is being got ready.
      strong: >-
        "Iced baths at five, and a diet of whey," says {pc}. "It costs more than a warship. I sent an aunt, and
        she has never been able to complain since."
    counter:
      weak: >-
        {npc} wonders whether a milder case might not be treated at home, with pie.
      strong: >-
        "It sounds dear," says {npc}, "and your cuff has been turned. I think that I will just have the leeches
        paid for, and not be a burden."
    clinch: >-
      "I insist," says {pc}. "My people will collect you tonight. They do not let anybody out until the bandage is
      off, and as I pay by the month, they are never in a hurry."
    yield: >-
      {npc} flexes the part, cautiously, and then with growing freedom. "I should hate to take the place of
      somebody who was really ill."
    rebuff: >-
      "Anybody who could afford that would have paid this to stop me reading it," says {npc}, and clears {npc.his}
      throat. "Item, to leeches. Item, to fetching the leeches."
    fail: >-
      {pc} talks on about marble halls for a little, but the voice goes steadily on underneath, and it has more
      pages.
