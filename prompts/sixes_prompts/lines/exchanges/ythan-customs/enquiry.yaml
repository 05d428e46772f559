over: the initial on the back of the form
stands:
  - >-
    "The back of the form has not been initialled," says Tordan. "Until it has been enquired into, nobody leaves
    the Republic. There is also a penalty, which I have brought with me."
  - >-
    "I have come sixty miles for one initial," says Tordan, "and I do not say so in any spirit of complaint. I
    merely require the initial, the penalty and about three weeks."
greed:
  - open: >-
      {pc}, with Dakar looming helpfully behind, asks what the penalty is for a whole signature. An initial is
      only a tenth of one, and at that price it cannot be worth holding an enquiry.
    answer:
      weak: >-
        "It is not sold by the letter," says Tordan. He looks it up, and is annoyed to find that it is.
      strong: >-
        "Initials are capitals," says Tordan, "and are charged as such. Then there is mileage, for three officers,
        at sixty miles each."
    press:
      weak: >-
        {pc} offers to supply a small letter instead, and Dakar's thumb for the balance.
      strong: >-
        "I have looked at your costs," says {pc}, "and I did not order three officers. One could have carried the
        form. I shall want the other two taken off, and a discount for the blank space."
    counter:
      weak: >-
        Tordan says that he might waive Osk, who came largely for the outing.
      strong: >-
        "By all means let us go into the price," says Tordan. "That is done at an enquiry. It would be a second
        one, and they run consecutively."
    clinch: >-
      "And while you hold us, you feed us," says {pc}. "That is the rule for anything detained. Here is what Dakar
      has for breakfast. Set it against your penalty, and tell me who owes whom by Friday."
    yield: >-
      Tordan reads as far as the second ham. It is more than the post takes in a quarter, and he says that the
      Republic may prefer not to press the matter at this time.
    rebuff: >-
      "The penalty doubles if disputed," says Tordan, "and is halved for prompt payment. You have disputed it
      promptly, so we are where we began. I can do this until the rains."
    fail: >-
      {pc} looks at the sky, and at the road to Querel, and asks who has the pen.
  - open: >-
      {pc} opens by offering Tordan nothing for the missing initial, and has Dakar hold the offer steady. If the
      Republic wants {pc}'s initial so badly, the Republic may bid for it, and drop the enquiry.
    answer:
      weak: >-
        "The Republic does not bid," says Tordan. But he has come sixty miles, and he is holding the form as if it
        were a begging bowl.
      strong: >-
        "It is not a purchase, but a debt," says Tordan. "The initial fell due at the frontier, and has been
        gathering interest. It is now very nearly a surname."
    press:
      weak: >-
        {pc} says that there are other customs services who would be glad of the initial, and cannot, when
        pressed, name one.
      strong: >-
        "I am the only supplier," says {pc}. "You may hold me for a year, and the box will still be empty, and you
        will have to see it every night."
    counter:
      weak: >-
        A muscle jumps in Tordan's cheek. He says that he could come down to half the penalty, and bring the
        enquiry to the traveller.
      strong: >-
        "This is the only gate," says Tordan. "You have a war to get to, I believe. I have nothing to get to. I
        have often found it an advantage."
    clinch: >-
      "Or here is my account for attending," says {pc}, "at a witness's day rate, and Dakar's, by the foot. It
      passes your penalty at about noon today. Shall we begin? I am in no hurry at all."
    yield: >-
      Tordan checks the rates, which are the official ones. An enquiry that lost money would itself have to be
      enquired into, and he slowly folds up the form.
    rebuff: >-
      Tordan turns to a schedule at the back. "Offering an initial for sale," he reads, "is trading in letters
      without a licence. I can overlook that, or you can go on haggling."
    fail: >-
      {pc} asks what the licence would cost, is told, and holds out a hand for the form.
guile:
  - open: >-
      {pc} swears to having initialled the back at the frontier, and Dakar, nudged, remembers it vividly. The ink
      must have faded; so there is nothing to enquire into, and they will be on their way.
    answer:
      weak: >-
        "It is government ink," says Tordan. "It is not supposed to fade until it has been filed." He holds the
        form up to the light.
      strong: >-
        "A pen leaves a dent," says Tordan, and passes a fingertip over the box. "I have been over this with a
        glass, on three successive nights."
    press:
      weak: >-
        {pc} claims a very light touch, and Dakar, nudged again, remembers a different occasion altogether.
      strong: >-
        "Three officers and sixty miles of thumbs," says {pc}. "I am not surprised that it has worn off. Who has
        had custody of this document? Was it kept flat?"
    counter:
      weak: >-
        Tordan says that the form has been next to his skin the whole way, and then wishes that he had not.
      strong: >-
        "The form has travelled between two boards," says Tordan, "and every other mark on it is as fresh as
        paint. It is a very particular sort of decay."
    clinch: >-
      {pc} takes the form, and points to a fly speck in the corner of the box. "There. That is the full stop after
      it. You have lost the initial, officer, but I am willing to say nothing."
    yield: >-
      Tordan gets out his glass. It is undeniably a full stop, and he cannot prove that there was never anything
      in front of it.
    rebuff: >-
      "No doubt you will remember which letter you put," says Tordan, "and so will he. Separately, please." Dakar,
      taken aside, is found to have said that it was a sort of a fish.
    fail: >-
      {pc} says that it is a very ornamental hand, and then, as nobody helps, that it might be simplest to do it
      again.
  - open: >-
      {pc} swears, with Dakar as witness, that the back was duly initialled. Tordan has simply been looking at the
      wrong side, and cannot hold anyone for an enquiry into that.
    answer:
      weak: >-
        "This is the back," says Tordan. He turns it over, to be certain, and then is not sure how many times he
        has done so.
      strong: >-
        "The back is the side that says Back," says Tordan. "I had that put in. It was one of my suggestions."
    press:
      weak: >-
        {pc} says that it depends on where one is standing, and goes round behind the form to show him.
      strong: >-
        "It was handed to me face down," says {pc}, "so that what I was given as the front was your back, and my
        back is your front. And there is my mark on it. Look."
    counter:
      weak: >-
        Tordan turns the form over, and over again, and asks everyone to keep still for a moment.
      strong: >-
        "Either you have initialled the front twice and the back not at all," says Tordan, "or else you have
        signed the wrong side, which is a separate offence. I am content with either."
    clinch: >-
      "Besides, this is the duplicate," says {pc}. "I initialled the top copy, which stays at the post. You did
      look at the top copy, before you brought three officers sixty miles?"
    yield: >-
      Tordan is almost certain that there is no top copy. But it is sixty miles to find out, and a horrible doubt
      has got in under his cap.
    rebuff: >-
      Tordan lays the form on a barrel and stands a mirror behind it, so that both sides are in view at once.
      "Take your time," he says. "Point."
    fail: >-
      {pc}'s finger wanders over the one side and then the other, and comes to rest, in the end, on the pen.
