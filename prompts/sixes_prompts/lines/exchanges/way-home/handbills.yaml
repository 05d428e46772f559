over: the handbills with {pc}'s face on them
stands:
  - >-
    "These go up, and they stay up," says Sergeant Brune, slapping on the paste. "And there's a fine for looking
    like that in a public place. I shall want your name."
  - >-
    Sergeant Brune looks at the handbill, at {pc}, and at the handbill. "I don't say you did it," she says. "I say
    you resemble it, and that's an offence by itself."
pride:
  - open: >-
      {pc} stops dead before the handbill, and demands to know who has dared to put that face on a common wall, and
      how soon it is coming down.
    answer:
      weak: >-
        "It's not meant personally," says Sergeant Brune. "It's just a villain. I only do the paste."
      strong: >-
        "Recognise it, do you?" says Sergeant Brune, and licks her pencil. "That's interesting. I hadn't said who
        it was."
    press:
      weak: >-
        {pc} declares that it is an outrage and nothing like, and in declaring it takes on exactly the scowl in the
        picture.
      strong: >-
        "I have been called dead this year, and borne it," says {pc}. "I will not be called shifty, of middling
        appearance, next to a notice about drains."
    counter:
      weak: >-
        Sergeant Brune finds the description with her finger. "It is a bit strong," she admits. "I'd not like it
        said of me."
      strong: >-
        "They all take offence," says Sergeant Brune. "It's down here under Habits. 'May take offence.'"
    clinch: >-
      {pc} turns full profile, chin lifted, beside the bill. "Look well, Sergeant. Then give me your name, and
      spell it, and tell me that you see a likeness."
    yield: >-
      In twenty years nobody has taken Sergeant Brune's name. She comes to attention, and searches the picture
      earnestly for something to have been mistaken about.
    rebuff: >-
      "Hold that," says Sergeant Brune. "The lip curled, and the nostril. That's it to the life. I wasn't sure
      before."
    fail: >-
      {pc} tries to stop looking haughty, and achieves only the furtive expression of the smaller picture on the
      back.
  - open: >-
      "Steal a princess?" says {pc}. "I? Princesses are introduced to me, Sergeant. You will take those bills down,
      and I shall try to forget that I saw them."
    answer:
      weak: >-
        "I'm sure I didn't know," says Sergeant Brune, with the brush dripping on her boot. "It doesn't say here
        who you know."
      strong: >-
        "Then you'd have had the opportunity," says Sergeant Brune, and writes it down, one letter at a time.
    press:
      weak: >-
        {pc} retorts that if {pc.his} mind were set on a princess it would be a much better one, and feels that
        this has not helped.
      strong: >-
        "Is it your view that the king's daughter would let herself be carried off by just anybody?" says {pc}. "Or
        that I am just anybody? Choose whom you are insulting."
    counter:
      weak: >-
        Sergeant Brune rubs her bad shoulder. "I don't have views," she says. "Not on duty. I could put them up a
        bit lower."
      strong: >-
        "That's for a court," says Sergeant Brune. "I've two hundred to stick up, and I've been looked down on by
        taller than you."
    clinch: >-
      {pc} says nothing further, but looks at the nearest bill, and then at the sergeant, as one looks at a dog and
      at what it has done on the carpet.
    yield: >-
      Sergeant Brune stands it for as long as she can. Then she picks at a corner with her thumbnail, and says that
      she never thought it was quite right.
    rebuff: >-
      "Fine ways, it says here," says Sergeant Brune, following with her finger. "'Gives self airs.' That's the
      face and the airs both. Anything to add?"
    fail: >-
      {pc} has a great deal to add, but can see that every word would be further evidence.
power:
  - open: >-
      {pc} takes hold of the paste pot by its handle, and informs Sergeant Brune that no more of those handbills
      are going up, and that the rest are coming down.
    answer:
      weak: >-
        "That's crown paste," says Sergeant Brune, hanging on with the wrong arm, and wincing. "You let go of
        that."
      strong: >-
        Sergeant Brune plants her boots and keeps her grip. She has held on to drunken farriers, and the pot does
        not move.
    press:
      weak: >-
        {pc} tugs. The pot tilts, and a slow, cold pint of paste goes up {pc.his} sleeve.
      strong: >-
        {pc} walks backwards across the Heralds' Court with the pot, and the sergeant comes too, leaving two lines
        on the flagstones.
    counter:
      weak: >-
        "I shall have to caution you," puffs Sergeant Brune, who is down to three fingers, "as soon as I've a hand
        free."
      strong: >-
        Sergeant Brune hooks her good arm round the door post and takes up the slack. "I'm on till six," she says.
        "How are you placed?"
    clinch: >-
      With one wrench {pc} has the pot, and sets it on top of the gate, where it will take a ladder to get it. "Now
      stick them up," says {pc}.
    yield: >-
      Sergeant Brune tries licking one, and it slides down the wall. Nursing her shoulder, she decides that it
      would be less work to have another look at the picture.
    rebuff: >-
      Sergeant Brune lets go. The pot and its new owner travel backwards together into the wall, on a part that she
      has just pasted.
    fail: >-
      {pc} sticks there, next to the handbill and at the same height, where the two can be conveniently compared.
  - open: >-
      {pc} steps between Sergeant Brune and the wall, claps a hand over the mouth of the paste pot, and begins
      tearing down handbills with the other.
    answer:
      weak: >-
        "Here," says Sergeant Brune. "I've just done those." She prods at the hand with her brush, looking for a
        way in.
      strong: >-
        Sergeant Brune pastes the back of the hand, sticks a bill on it, and leans her whole weight on the pot.
        "Obstruction," she says.
    press:
      weak: >-
        {pc} rips at another bill, which is better stuck than it looks, and comes away with a strip the size of a
        bootlace.
      strong: >-
        {pc} forces the pot down to the ground, sergeant and all, puts a foot on it, and clears a yard of wall with
        one sweep.
    counter:
      weak: >-
        "Mind my shoulder," says Sergeant Brune, giving ground. "It's not worth it, for paste."
      strong: >-
        Sergeant Brune gets her head down and shoves, like a cow at a gate, and wins back most of the pot and the
        doorstep.
    clinch: >-
      {pc} plucks the pot clean out of her arms, holds it upside down over the drain with one palm for a lid, and
      asks whether she is quite sure about that face.
    yield: >-
      It is all the paste that there is until quarter day. "Steady, now," says Sergeant Brune. "Nobody's sure. Turn
      your head to the light a minute."
    rebuff: >-
      Sergeant Brune gives the pot a half turn, taught to all recruits, and the hand goes into it up to the wrist
      and stays there. She holds the handle.
    fail: >-
      {pc} pulls until it is clear that the hand is in custody, and stands still while she gets out her book.
wealth:
  - open: >-
      {pc} reads the reward on the handbill, laughs, and asks Sergeant Brune whether anybody who spends that much
      on candles would go to the trouble of stealing a princess.
    answer:
      weak: >-
        "It's a lot of money," says Sergeant Brune, looking at it again. "I thought it was. That's just on
        candles?"
      strong: >-
        "Rich folk steal all the time," says Sergeant Brune. "It's how they keep it up. And you've come on foot."
    press:
      weak: >-
        {pc} explains that the carriage is following, with the other carriage, and stands so that the worse boot is
        behind the better.
      strong: >-
        "My doctors make me walk," says {pc}. "All four of them. If I wanted a princess, Sergeant, I should buy the
        kingdom and have her thrown in."
    counter:
      weak: >-
        "It does say 'needy and desperate'," says Sergeant Brune, finding the place. "You don't sound desperate."
      strong: >-
        "Then you'll not feel a fine," says Sergeant Brune. "That's nice. I hate taking it off people who do."
    clinch: >-
      {pc} asks, without heat, who owns this wall, and the building behind it, and the barracks; and whether they
      would be likely to sell by this evening.
    yield: >-
      Sergeant Brune has lived in those barracks for twenty years. She holds a handbill up beside her possible
      landlord, and begins to see differences.
    rebuff: >-
      "Candles," says Sergeant Brune, writing. "Sudden wealth, can't account for it. That'll be the ransom come
      through."
    fail: >-
      {pc} hurriedly becomes much poorer, but she has already ruled a line under it, and does not care to spoil the
      page.
  - open: >-
      {pc} inspects the handbill at arm's length, and says that it must be taken down and done again in oils.
      Nobody of {pc.his} means has ever appeared in a woodcut.
    answer:
      weak: >-
        "We only get woodcuts," says Sergeant Brune. "It's the class of person we deal with, mostly."
      strong: >-
        "It's good enough to know you by," says Sergeant Brune. "If you've been done in oils, I'd like to hear
        where it's hanging."
    press:
      weak: >-
        {pc} mentions a portrait by a very dear man whose name will come in a moment, in a frame that was extra.
      strong: >-
        "My portrait is in the long gallery, between the two smaller lakes," says {pc}. "Now look at this wretch's
        collar. Would I give that to a gardener?"
    counter:
      weak: >-
        Sergeant Brune puts her finger on the collar in the picture. "It's a cheap sort of villain," she concedes.
        "I did think, there's not been much spent on that."
      strong: >-
        "Anybody can look well in oils," says Sergeant Brune. "I go by what's in front of me, and it's got half a
        forest on its coat."
    clinch: >-
      "I see what it is," says {pc}. "This is some poor creature who cannot afford a face, and has copied mine.
      Find out who, Sergeant, and I may settle a pension on them."
    yield: >-
      Sergeant Brune has never known a criminal to think of pensions. She touches her helmet, and looks at the
      picture again with a new severity.
    rebuff: >-
      "Oils it is," says Sergeant Brune. "Sitter pays, in advance, for two hundred. Shall I send for the man now?"
      She holds out her hand, and leaves it there.
    fail: >-
      {pc} says that on reflection there is a certain vigour about a woodcut. The hand stays where it is.
