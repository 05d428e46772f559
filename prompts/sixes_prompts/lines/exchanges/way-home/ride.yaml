over: a ride to the coast
stands:
  - >-
    "I am riding to the coast, and I am riding there alone," says Talithea. "It is the first thing that I have ever
    done alone, and I should like to finish it."
  - >-
    Talithea spreads her cloak over the spare half of the horse. "This place is not vacant. It is merely
    unoccupied. Thank you for standing clear."
allure:
  - open: >-
      {pc} falls in beside the stirrup, admires the horse, and remarks that it is a long way to the coast with
      nobody to be amusing at one's back.
    answer:
      weak: >-
        "I do not require amusing," says Talithea. "I have the trees." She looks at them. They are the same ones.
      strong: >-
        "I have been amused by professionals since I was christened," says Talithea. "One of them had bells on.
        What do you do?"
    press:
      weak: >-
        {pc} offers a riddle, begins with the answer by mistake, and assures her that it is very good the other way
        round.
      strong: >-
        "I am dead," says {pc} cheerfully. "I have just had the letter. You will not often get a travelling
        companion with so few other engagements."
    counter:
      weak: >-
        Talithea makes a small noise, and says that it was the horse. She has let it slow to a stroll.
      strong: >-
        "That will have lasted us as far as the next bush," says Talithea. "The coast is somewhat farther. What had
        you in mind for the rest?"
    clinch: >-
      {pc} begins on the story of the bishop and the eel, tells it beautifully as far as the vestry door, and there
      runs out of breath from walking.
    yield: >-
      Talithea rides on for three lengths, and reins in. "One cannot leave a bishop like that," she says, and
      considers the space behind her saddle.
    rebuff: >-
      "You are being agreeable," says Talithea. "People have been agreeable at me all my life, and every one of
      them wanted to be taken somewhere."
    fail: >-
      {pc} tries to think of a charming way not to want a ride, and is left smiling at the hindquarters of a horse.
  - open: >-
      {pc} bows as if to any chance traveller, takes no notice of the crest showing through her cloak, and asks
      whether she would care for company as far as the sea.
    answer:
      weak: >-
        "You may address me as Your," says Talithea, and stops. "As you were doing. I am a private person, and do
        not take passengers."
      strong: >-
        "You have not looked at my cloak once," says Talithea. "It must be a great strain. Is all this tact for me,
        or for the horse?"
    press:
      weak: >-
        "I only thought that you looked nice and ordinary," says {pc}, and spoils it by standing a little
        backwards, as one does at court.
      strong: >-
        "I never notice what people are," says {pc}. "I only saw somebody who sits a horse as if she were going to
        enjoy herself, and hoped to be there."
    counter:
      weak: >-
        "Nobody has ever just talked to me," says Talithea. "I am not sure that it is allowed. Do a little more, so
        that I can judge."
      strong: >-
        "That is how courtiers begin," says Talithea. "By the second mile there is generally a nephew who wants a
        post."
    clinch: >-
      {pc} asks what she means to do when she gets there, and then, as nobody has in the whole of her life, waits
      to hear the answer.
    yield: >-
      She talks for ten minutes, chiefly about masts. Finding that she has not finished, and that it is tiresome to
      do it downwards, she gathers up her cloak.
    rebuff: >-
      "If you do not know who I am, you are a stranger, and I cannot ride with you," says Talithea. "If you do, you
      should be kneeling."
    fail: >-
      {pc} attempts something halfway between the two, in a patch of nettles, and it does not come out as good
      company.
guile:
  - open: >-
      {pc} claims to be a retired pilot, urgently wanted at the coast, who would pay for a seat on the horse with
      everything that there is to know about ships.
    answer:
      weak: >-
        "I know about ships already," says Talithea. "I have launched several. One hits them with a bottle, and
        then there is, I suppose, more."
      strong: >-
        "How fortunate to meet a pilot in a forest," says Talithea. "You will be able to tell me what a futtock
        is."
    press:
      weak: >-
        "Ships are largely a matter of ropes," says {pc}, "and of the pointed end. It would come back to me on a
        horse."
      strong: >-
        {pc} reels off futtocks, gudgeons and the lesser binnacle, and adds that any captain will ask for them by
        name, and sends home those who hesitate.
    counter:
      weak: >-
        "I should pick that up as I went along," says Talithea. She is saying it over under her breath, so as not
        to lose it.
      strong: >-
        "My father's pilots all smell of tar, and walk as if the floor had insulted them," says Talithea. "You
        smell of bracken."
    clinch: >-
      "Above all," says {pc}, "there is one word that must never be said on deck, or they put you straight ashore.
      It takes about as far as the coast to explain."
    yield: >-
      Talithea goes privately through all the words that she knows, and cannot be sure of any of them. She brings
      the horse alongside a stump.
    rebuff: >-
      "Then you can steer by the sun," says Talithea. "Pray point to the sea." She allows time for the arm to go
      up. "That is the oak."
    fail: >-
      {pc} explains that a pilot is at a disadvantage among trees, and lets the arm sink by degrees.
  - open: >-
      {pc} mentions in a low voice that riders have been asking after a young lady alone on a horse. Nobody, it
      seems, is looking for two people going to the coast.
    answer:
      weak: >-
        "That will be some other young lady," says Talithea, and looks over her shoulder. "What sort of riders?"
      strong: >-
        "Riders," says Talithea. "I have been over this part of the forest with some thoroughness, and met none.
        Describe them."
    press:
      weak: >-
        "Large," says {pc}. "On horses. There were five, or a dozen, and one of them had a sort of hat."
      strong: >-
        "They had a carriage with them, with the blinds down," says {pc}, "and a pair of ceremonial scissors on a
        cushion."
    counter:
      weak: >-
        "I could outride them," says Talithea, "if I chose a direction." Her hands have tightened on the reins.
      strong: >-
        "Then I ought to go quickly," says Talithea, "and it is not usual to do that by doubling the load."
    clinch: >-
      {pc} stiffens and holds up a finger. Far off a woodpecker is at work. "Hooves. With me behind you we are a
      couple of cheese factors, and they will ride straight by."
    yield: >-
      Talithea listens to the woodpecker, and turns a shade paler. "It happens that I have always been interested
      in cheese," she says.
    rebuff: >-
      "My father's people do not ask after me," says Talithea. "They blow a trumpet, and have it proclaimed. Do you
      hear a trumpet?"
    fail: >-
      {pc} listens for as long as is decent. The forest has never been so quiet, and the riders have to be given
      up.
wisdom:
  - open: >-
      "You have a horse and no road," says {pc}. "I have a road and no horse. Between us we make one person who
      gets to the coast."
    answer:
      weak: >-
        "I have a great many roads," says Talithea. "I have been trying them. I do not see that it follows."
      strong: >-
        "The horse can be seen," says Talithea. "Of the road I have only your account. You appear to be in the same
        forest that I am."
    press:
      weak: >-
        {pc} starts to explain about moss growing on the north side, and finds that on the nearest tree it goes all
        the way round.
      strong: >-
        {pc} shows her three sets of hoofprints, one on top of another, and invites her to compare them with the
        feet of her horse.
    counter:
      weak: >-
        "That is very interesting," says Talithea, with the glazed look that she used to keep for geometry. "Is
        there much more of it?"
      strong: >-
        "That is natural history," says Talithea, "and I grant you all of it. I have not yet heard the part where
        you get on my horse."
    clinch: >-
      "Let us take it from the beginning," says {pc}, "under seven heads. First, what do we mean by a coast?"
    yield: >-
      Talithea shuts her eyes. "It is proved," she says. "Whatever it was, it is entirely proved, and need not be
      gone into."
    rebuff: >-
      "The kingdom has an edge," says Talithea, "and I have been told that some of it is wet. I have only to
      persevere. You have only to walk."
    fail: >-
      {pc} can see several things wrong with this, but none that can be put to a person who has stopped listening.
  - open: >-
      {pc} observes that a rider going to the coast incognito cannot ask the way, or the price of oats, without
      being known by her voice. A passenger could ask for her.
    answer:
      weak: >-
        "I can speak like anybody," says Talithea. "Good morrow, peasant. What is the price of an oat?"
      strong: >-
        "I do not propose to ask anybody anything," says Talithea. "I have managed so far without, and I have
        covered a great deal of ground."
    press:
      weak: >-
        {pc} says that it would be as well to have somebody, in case, because of things that might come up. It had
        sounded more like an argument beforehand.
      strong: >-
        "You will be home by Thursday, then," says {pc}. "The first ostler will bow, the second will tell his wife,
        and the third will send to the palace."
    counter:
      weak: >-
        "I could write things down and hold them up," says Talithea, and remembers that her notepaper has a crown
        on it.
      strong: >-
        "And a passenger would know everything," says Talithea. "You are proposing that I keep a secret by taking
        on staff for it."
    clinch: >-
      "Either you are noticed or you are not," says {pc}. "If you are, you need me. If you are not, it will be
      because you had me. Shall I go through that again?"
    yield: >-
      "On no account," says Talithea quickly. She has lost the thread, but she knows the sound that an argument
      makes when it is right.
    rebuff: >-
      "My voice has never been known by anybody," says Talithea. "In public I am read out by a chamberlain. Had you
      a second point?"
    fail: >-
      {pc} had a second point and a third, but they were both standing on the first.
