over: the pirate's ship
stands:
  - >-
    "Nobody comes over this plank but cargo," says Bosun Tench, "and cargo comes in chains. I was left to mind the
    ship, and I am minding her."
  - >-
    Bosun Tench spits to windward, and it comes back and goes neatly past him. "She is the captain's ship, rot
    him, and you and your forty can stop on that side."
allure:
  - open: >-
      {pc} looks along the deck with open admiration. "Who keeps her like this? Not Irqual. It seems hard that the
      best seaman aboard is left behind. We should like the ship, and we should like you with it."
    answer:
      weak: >-
        "I do a bit of holystoning," says Bosun Tench hoarsely. "It is not noticed." The point of the cutlass has
        dropped to about the level of his knee.
      strong: >-
        "I was spoke to nicely once before," says Bosun Tench, "and woke up at sea, and that was thirty years ago.
        Stay on the plank."
    press:
      weak: >-
        "And such a lovely voice," says {pc}. "So, so gravelly. Do you sing at all?"
      strong: >-
        "That is a long splice in the main brace, and I had to look three times to find it," says {pc}. "Did he
        ever say a word about it? Did he even look up?"
    counter:
      weak: >-
        "The captain never notices a thing," says Bosun Tench. "He hung a coat on me once." Something is happening
        to his face, which has not been used that way for years.
      strong: >-
        "It is hanging, for mutiny," says Bosun Tench. "They do not let you off for having been appreciated."
    clinch: >-
      "The rest are all in the tavern, and nobody has so much as sent you out a pie," says {pc}. "There are forty
      people here who would say good morning to you. Every day."
    yield: >-
      "Every day," says Bosun Tench. He wipes his nose along the whole length of his sleeve. "Pim," he says, "we
      have been overpowered. Put that thing away."
    rebuff: >-
      "The best seaman aboard, you said," says Bosun Tench. "Aye, I am. And the best seaman aboard does not give
      up the ship. I had been going to, till you said that."
    fail: >-
      {pc} tries to suggest that he is perhaps not so good as all that, but he has squared his shoulders, and is
      coming down the plank.
  - open: >-
      {pc} walks up to the point of the cutlass and asks the bosun his name, his first name. "I do not like to ask
      a man to mutiny without knowing what his friends call him."
    answer:
      weak: >-
        "Tench," says Bosun Tench. "Bosun." He has to think. "There was another one. My mother had it. It began
        with an E."
      strong: >-
        "I have not got friends," says Bosun Tench. "I have got Pim. And if there is any mutinying to be done I
        will do it myself, when I am ready, without help from passengers."
    press:
      weak: >-
        "You look like an Edwin to me," says {pc}, "or a Ned. May I call you Ned?" It is clear at once that this
        is not to be.
      strong: >-
        "How long has Irqual had you, and never asked your name?" says {pc}. "You have stood in the wet all night,
        guarding another man's coats. I think you are the most faithful person I ever met."
    counter:
      weak: >-
        "The name is Emlyn," says Bosun Tench, very low. "Do not let Pim hear." He has turned the cutlass
        sideways, so that it shall not hurt anybody.
      strong: >-
        "You want the ship," says Bosun Tench. "If I was stood in front of a shed, you would not care if I was
        called Susan."
    clinch: >-
      "We could take her without you, perhaps," says {pc}, "but I should not enjoy it. Come with us. I am asking,
      and I am saying please."
    yield: >-
      Bosun Tench has heard the word, but never from in front. He stands a moment, working his jaw. Then he turns
      round and bawls at Pim to make way for the company.
    rebuff: >-
      "If I had friends they would call me Bosun," says Bosun Tench, "and they would do it from the other end of
      the plank." He advances the cutlass by one button.
    fail: >-
      {pc} goes on smiling, but has to lean back to do it, and there is a limit to how far that can be taken on a
      plank.
greed:
  - open: >-
      "What does Irqual pay you?" says {pc}. "I mean, what does he actually hand over? We are taking this ship as
      a company, and there are shares going for whoever stands aside."
    answer:
      weak: >-
        "It is invested," says Bosun Tench, and his eye goes to the cabin skylight. "What is a share, exactly? Is
        it a thing you can hold?"
      strong: >-
        "I have got shares," says Bosun Tench. "I have had them three years. I would like to see yours in writing,
        and then I would like to see them in a bag."
    press:
      weak: >-
        "Your share would be one part in forty-three," says {pc}, "after my own, which would be several, and after
        expenses, which would be mine."
      strong: >-
        "Irqual deals in shares of what he says is left," says {pc}. "Mine are in the hull. You could go and stand
        on yours. I thought from the mainmast to the pump."
    counter:
      weak: >-
        Bosun Tench looks along the deck, and tries the feeling of owning some. There is one piece that he has
        always been fond of. "Would I get the pump?" he says.
      strong: >-
        "I have got the whole ship now," says Bosun Tench, "and you have got a plank. It seems to me that I should
        be offering you shares, and I am not."
    clinch: >-
      "Two shares, and first pick of the coats," says {pc}. "That is until I count five. Then it is one share, and
      the other goes to Pim."
    yield: >-
      "To Pim!" says Bosun Tench. "He has only been here since the spring!" He is out of the gangway by the count
      of three, and dragging his shipmate with him.
    rebuff: >-
      "Three years he owes me," says Bosun Tench, "and if I lose his ship I shall never see it. Pay me that first,
      on the nail, and then we will talk about shares."
    fail: >-
      {pc} explains that a new company does not take on the debts of the old. It is sound practice, and it ends
      the meeting.
  - open: >-
      {pc} puts it to the bosun as a creditor. "Three years' pay, and the only thing your captain owns is under
      your feet. Seize her for the debt. We will crew her, for a mere nine tenths."
    answer:
      weak: >-
        "Can you do that?" says Bosun Tench. "Just take a thing, because you want the money?" He has been a pirate
        for thirty years, and it had not occurred to him.
      strong: >-
        "If she is mine for the debt, she is all mine," says Bosun Tench, "and you are forty-one trespassers. What
        are the nine tenths for?"
    press:
      weak: >-
        "We should be supplying the management," says {pc}, "and the goodwill." Asked whose, {pc} cannot
        immediately say.
      strong: >-
        "You need us to get her out of the bay before he comes back," says {pc}. "You and Pim cannot raise that
        anchor. A tenth of a ship at sea is worth all of one with Irqual in it."
    counter:
      weak: >-
        "A fifth," says Bosun Tench. "And I want it wrote down, and I want somebody to read it to me who is not
        you."
      strong: >-
        "You cannot get her out without me," says Bosun Tench, "and you are sold at dawn. I reckon I get dearer
        every minute I stand here."
    clinch: >-
      "An eighth, then, and you are robbing me," says {pc}, with real pain. "Or wait for him to pay you. I hear
      that he has his eye on another coat."
    yield: >-
      "Another!" says Bosun Tench. He spits, for once without any art at all. "An eighth. Come aboard, and mind my
      paint."
    rebuff: >-
      "A tenth," says Bosun Tench. "That is just what he offered me, in just that voice. I have got one captain
      like you already, and he is at least ashore."
    fail: >-
      {pc} could have gone higher, and tries to, but the figure sticks in {pc.his} throat, and the bosun has not
      waited for it.
combat:
  - open: >-
      {pc} tells the forty to stand by to take the ship, and goes up the plank at a run, with Brunna close behind,
      straight at the bosun's cutlass.
    answer:
      weak: >-
        Bosun Tench shouts for all hands to repel boarders. Pim says that he is here already, and in the
        discussion {pc} gains a yard.
      strong: >-
        Bosun Tench has held a plank before. He stamps on his end, so that it jumps, and meets {pc} in the air
        with a cut like a gate swinging.
    press:
      weak: >-
        {pc} strikes out while standing on one leg, and wounds the rail.
      strong: >-
        {pc} ducks under the blade, gets one foot on the deck of the Fair Offer, and lands a blow that shakes the
        dust out of him.
    counter:
      weak: >-
        "Three years without pay," wheezes Bosun Tench, giving ground, "and now this." His return stroke is about
        what the captain has paid for.
      strong: >-
        Bosun Tench takes it as an old bollard takes a rope, and comes on, chopping steadily. He is evidently
        prepared to be all day.
    clinch: >-
      {pc} drops flat, Brunna swings a length of hulk through the place, and as the bosun reels {pc} comes up
      under his guard with the stroke that clears the gangway.
    yield: >-
      Bosun Tench goes down against the mast, and the cutlass slides away across the deck. "Have her, then," he
      says. "I have done more than I was paid for."
    rebuff: >-
      Bosun Tench crowds {pc} on to the very end of the plank, where there is no room to dodge, and brings the
      cutlass round with both hands.
    fail: >-
      {pc} is knocked back into Brunna's arms, with no fight left, and has not had so much as a toe on the ship.
  - open: >-
      The plank will take only one, so {pc} leaves it to Brunna, seizes a hanging rope, and swings across to carry
      the pirate's deck from the flank.
    answer:
      weak: >-
        Bosun Tench turns to meet this, and back to meet the dwarf, and treads on Pim. His cutlass sticks in the
        rail.
      strong: >-
        Bosun Tench knows the length of every rope in the ship. He strolls to where that one comes out, and is
        waiting there with the cutlass up.
    press:
      weak: >-
        {pc} lands in a coil of cable, and conducts the next part of the battle from inside it.
      strong: >-
        {pc} arrives boots first, and follows up so hard that the bosun is driven twice round the capstan, and off
        the head of the plank.
    counter:
      weak: >-
        "Get behind them, Pim!" croaks Bosun Tench, parrying wildly. Pim, who has misheard, gets behind the bosun.
      strong: >-
        Bosun Tench kicks a bucket under {pc}'s feet and lays on. "I have just scrubbed this deck," he says, "and
        you are not having it."
    clinch: >-
      {pc} casts off the boom, lets it sweep the bosun round to face the right way, and puts everything into one
      blow for the forty.
    yield: >-
      Bosun Tench sits down on the hatch, and then lies down on it. "Tell him there was a hundred of you," he
      says. There is nobody left at the head of the plank.
    rebuff: >-
      Bosun Tench knows which rope is which, and cuts one. A great weight of wet canvas comes down on {pc}, and
      the next stroke is already on its way.
    fail: >-
      {pc} tries to get up and go on with the capture, and can manage only the first part, and that with the
      bosun's help, by the collar.
