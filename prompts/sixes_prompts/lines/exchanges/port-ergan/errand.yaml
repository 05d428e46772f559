over: the terms for fetching the seal
stands:
  - >-
    "I could not insult you with money, dear," says Mother Anstice. "You will fetch that seal because it is right.
    All my helpers do it for love."
  - >-
    "We are a charity, dear," says Mother Anstice, turning her needles. "Somebody must go up that hill for the
    seal, and I had so hoped it would be somebody who did not ask what for."
greed:
  - open: >-
      "I will fetch your seal," says {pc}, "and I ask nothing for myself. There will only be expenses. Shoe
      leather, to begin with: it is uphill."
    answer:
      weak: >-
        "It is downhill coming back, dear," says Mother Anstice. "I should have thought that it evened out." But
        she has let it be a subject.
      strong: >-
        "Expenses," says Mother Anstice softly. "I have been ladling for nineteen years, dear, and I never thought
        to charge for my arm."
    press:
      weak: >-
        "Then there is wear on the hat," says {pc}, "and sundries. I have not worked out what the sundries are,
        but they mount up."
      strong: >-
        "Then a dog to be squared, a servant to be treated, and night rates," says {pc}. "I have left out the
        danger, as it is for the poor."
    counter:
      weak: >-
        "I could do you a flask of soup, dear," says Mother Anstice. "Two flasks. Most people are very quiet after
        that."
      strong: >-
        "Every penny would be a spoonful out of some traveller's bowl," says Mother Anstice. "Perhaps you would
        like to choose which, dear."
    clinch: >-
      {pc} sits down on a cot and unlaces a boot. "Then let us wait for somebody who will go for nothing. I expect
      they come in all the time. When is dawn?"
    yield: >-
      The needles stop. "What a head for business, dear," says Mother Anstice. "It seems almost a pity." She does
      not say what does, and gets up.
    rebuff: >-
      "Of course, dear. Just bring me the receipts," says Mother Anstice. "We repay everything that has been
      properly stamped." She counts a row while this sinks in.
    fail: >-
      {pc} is left holding a claim for shoe leather in a room full of empty cots, and it has never looked so
      small.
  - open: >-
      {pc} is willing to go after the seal, but has been looking at the poor box. "I am stranded, friendless and
      poor. Is that not for me? I should like my expenses out of it."
    answer:
      weak: >-
        "It is for the deserving poor, dear," says Mother Anstice, and moves her wool on top of it. "It is really
        more of an ornament."
      strong: >-
        "It is for people who cannot help themselves, dear," says Mother Anstice, "and I can see that you would,
        the moment my back was turned."
    press:
      weak: >-
        "I could be more deserving," says {pc}, and coughs, in a way that sounds like somebody asking for money.
      strong: >-
        {pc} lifts one corner of the box, which takes both hands. "It does not seem to have been troubled much. Do
        your subscribers know how well it is doing?"
    counter:
      weak: >-
        "The box is mostly buttons, dear," says Mother Anstice. "People are very good with buttons." She shifts it
        a little, and it does not make a noise like buttons.
      strong: >-
        "I am saving it for a really sad case," says Mother Anstice. "I had one in on Monday with no legs, dear,
        and he would not take a penny."
    clinch: >-
      "Expenses in advance," says {pc}, "or I go up the hill on my own account, and ask Lord Ombrey what he would
      pay to be left alone."
    yield: >-
      "There is no need for that, dear," says Mother Anstice, rather quickly. "I was just going to suggest a
      little something." The key is on a string round her neck.
    rebuff: >-
      "Take it all, dear," says Mother Anstice, and holds it out. "That one on top was from a blind man. He walked
      in from the country with it. Go on."
    fail: >-
      {pc}'s hand goes out, stays there for a while, and ends by straightening the box on her knee.
wealth:
  - open: >-
      {pc} declines the soup, and looks for somewhere clean to lay a glove. "I do sometimes recover things, for
      friends. The last was a duke, and he had to sell a wood."
    answer:
      weak: >-
        "A whole wood, dear?" says Mother Anstice. "We had not been thinking of a wood. We had been thinking of a
        nice card."
      strong: >-
        "How lovely to be so comfortable, dear," says Mother Anstice. "It is always the well-off who can afford to
        do a thing for nothing."
    press:
      weak: >-
        "The duke's was not a large wood," says {pc}. "But they were very good trees. One could go as low as a
        hedge."
      strong: >-
        "I never work for nothing," says {pc}. "I do not need the fee, but I find that people who have not paid
        for a seal are so careless about collecting it."
    counter:
      weak: >-
        Mother Anstice looks {pc} over, and can be seen putting up some private estimate. "I do like quality," she
        admits. "It goes so much further."
      strong: >-
        "And yet here you are at a soup kitchen, dear, with no papers," says Mother Anstice. "We had a marquis
        last week. He had two bowls."
    clinch: >-
      "By all means get somebody cheap," says {pc}. "He will be shown to the back door. Lord Ombrey and I would be
      shown the collection."
    yield: >-
      "One does get what one pays for," sighs Mother Anstice. "I am always telling people so. It could only be a
      token, dear, to a person like you."
    rebuff: >-
      "Then I should be ashamed to offer you what we could afford," says Mother Anstice. "And to think that I
      nearly did! Shall I put you down as a subscriber, dear?"
    fail: >-
      {pc}, having been too grand for a small fee, can find no way down to one, and murmurs something about having
      left the other purse in the yacht.
  - open: >-
      {pc} strolls round the Society, pricing the cots aloud. "I could endow a wing, I suppose. But if it is my
      time that you want, for this seal, that comes a great deal dearer."
    answer:
      weak: >-
        "A wing," says Mother Anstice, and loses count. "How many would it sleep? Could it have a door on the
        harbour side?"
      strong: >-
        "Time is all that I ever ask of anybody, dear," says Mother Anstice. "You have until dawn, like the rest,
        and I do not see who else is bidding for it."
    press:
      weak: >-
        "I should have to fit you in," says {pc}. "I am expected at several houses. Large ones. I forget the
        streets, one is always driven."
      strong: >-
        "My man of business charges for my evenings by the quarter hour," says {pc}. "He would have me declared
        insane if I gave one away. He has done it to an aunt."
    counter:
      weak: >-
        "We did once pay a man to see to the drains," says Mother Anstice unwillingly. "So I suppose that there is
        a column for it."
      strong: >-
        "How your people must worry about you, dear," says Mother Anstice. "And do they know where you are
        tonight? Does anybody?"
    clinch: >-
      "Let us say a retainer, purely for form," says {pc}, with a yawn. "Gold, naturally. I had some silver once,
      and could not find out what it was for."
    yield: >-
      Mother Anstice has handled all classes, and knows that the best sort spoil if they are not kept properly.
      "Purely for form, then, dear," she says.
    rebuff: >-
      "You have priced those cots to the penny, dear," says Mother Anstice fondly. "The rich never can. I think
      you have slept in a good many."
    fail: >-
      {pc} says that one takes an interest, but has been leaning towards the soup for some time, and she has seen
      that too.
