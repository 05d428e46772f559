over: the unread letter
stands:
  - >-
    "Everything that comes to this house is read by me," says {npc}, "aloud, and with expression. Callers may
    listen from the step, for which there is a charge."
  - >-
    "Two years I have waited for that man to put something in writing," says {npc}, "and I am not going to give it
    up now. My thumb is already in."
guile:
  - open: >-
      "Post office," says {pc}, touching an imaginary cap. "That item has been delivered in error, ahead of its
      turn. I must take it back, so that it can be late with the others."
    answer:
      weak: >-
        "I did think that it was very prompt," says {npc}. "It quite gave me a turn. Is there a form?"
      strong: >-
        "I have known the postman for thirty years," says {npc}, "and he has a bag, and a bad hip. You have
        neither."
    press:
      weak: >-
        {pc} claims to be from the inner office, where they do not have uniforms, and appeals for confirmation to
        the shrub.
      strong: >-
        "It has not been through the sorting," says {pc}. "It might be anybody's. We had a lady open an unsorted
        letter last year, and she is now responsible for a lighthouse."
    counter:
      weak: >-
        {npc} withdraws the thumb a little, and asks whether it would count if one only looked in at the end.
      strong: >-
        "Then I shall read it first," says {npc}, "and if it is not for us, I shall tell you whom it is for. That
        is how I deal with next door's."
    clinch: >-
      "It came in the same sack as one from the fever hospital," says {pc}, stepping back. "We are calling them
      all in to be baked. You have not touched it with the bare skin?"
    yield: >-
      {npc} looks at the thumb, and holds the tray out at the full length of both arms. "Take it away," says
      {npc}. "Bake it thoroughly."
    rebuff: >-
      "It came by hand, from the booth in the market," says {npc}. "It has never been near the post office. And
      nor, I think, have you." The seal gives a small crack.
    fail: >-
      {pc} says that there is a penalty for that, under the regulations, and is asked to be quiet, as the writing
      is rather small.
  - open: >-
      {pc} arrives at a trot, on behalf of the post office, to say that there are nine coppers to pay on that
      letter, and that whoever opens it is taken to have accepted the charge.
    answer:
      weak: >-
        "Nine coppers?" says {npc}. "He has sent it unpaid? To propose?" The thumb pauses.
      strong: >-
        "Put it on the account," says {npc}. "I would give a good deal more than that to know what he has been
        sighing about."
    press:
      weak: >-
        {pc} recollects that it is more, because of the weight of the sentiments, and goes up to a figure at which
        even the shrub stirs.
      strong: >-
        "That is only the first of them," says {pc}. "If you accept one, you are down as accepting all. There are
        four sacks at the office. A great deal of it is verse."
    counter:
      weak: >-
        {npc} has a sudden dread of verse, and asks faintly how much of it one would be expected to get through.
      strong: >-
        "Then show me the mark," says {npc}, turning it over. "There is always a mark, when there is something to
        pay. This has only a tear stain."
    clinch: >-
      "Most of the better families refuse them," says {pc}. "It goes back marked Not Good Enough, and he has to
      come and say it in person, on one knee, where you can watch."
    yield: >-
      "Where I can watch," says {npc}. "Yes. That is much more what I had in mind. Mark it twice."
    rebuff: >-
      "I shall pay," says {npc}, and shakes some money out of a vase in the hall. "And I shall want the official
      receipt, with the crown on it."
    fail: >-
      {pc} pats every pocket for the receipt book, and while both hands are busy there is a sound of paper being
      unfolded.
wealth:
  - open: >-
      {pc} takes no notice of the letter, but stops dead before the tray, and asks what {npc} would take for it,
      just as it stands, with whatever happens to be on it.
    answer:
      weak: >-
        "This?" says {npc}. "It came with a tea set. I had always understood that it was plate."
      strong: >-
        "With whatever happens to be on it," says {npc}. "How very particular. I shall just take off the post, and
        then we can talk."
    press:
      weak: >-
        {pc} pronounces it to be of the best period, and, turning up a corner to show the mark, reads out "A
        Present from Port Ergan."
      strong: >-
        "I have the other eleven," says {pc}. "I have had agents in four countries. But it must not be disturbed;
        the whole value is in the arrangement."
    counter:
      weak: >-
        {npc} holds it a good deal more carefully, with both hands, which takes the thumb out of the seal.
      strong: >-
        "If it is worth so much to you, it will be worth as much in five minutes," says {npc}. "I am a quick
        reader."
    clinch: >-
      "I notice that your roof wants doing," says {pc}. "I should think of it in terms of the roof. But I never
      make an offer twice, and never for a thing that has been rummaged."
    yield: >-
      {npc} has had a bucket on the landing since the old king's time. "Take it in to the light and examine it,"
      says {npc}. "Take it just as it is."
    rebuff: >-
      "You may have the tray," says {npc}, lifting the letter off it, "and we shall settle the price directly.
      Hold it level; I shall want somewhere to put the cover."
    fail: >-
      {pc} stands on the doorstep, holding an empty tray, in the attitude of a footman, while the spectacles are
      got out.
  - open: >-
      {pc} claims to collect unopened proposals, at any price, and makes an offer for the tray and contents. They
      are worth nothing once read, like eggs.
    answer:
      weak: >-
        "People collect them?" says {npc}. "And to think that I have been opening everything, all these years."
      strong: >-
        "This house does not sell its correspondence," says {npc}. "It has sold the pictures and the park, but one
        must have something to read."
    press:
      weak: >-
        {pc} names a sum, and then, seeing no effect, the same sum in silver, which sounds more.
      strong: >-
        "A two years' sigher, with the seal whole," says {pc}. "I have a duke, and a pair of admirals, but nothing
        so slow as that. It would have a cabinet to itself."
    counter:
      weak: >-
        {npc} wonders aloud whether he could be got to write another, and whether there would be a price for the
        pair.
      strong: >-
        "If it is worth that to a stranger," says {npc}, "he must have a good deal more to offer than I thought. I
        am getting quite excited."
    clinch: >-
      "Every moment that your thumb is there takes off ten gold," says {pc}, wincing. "Twenty. Oh, that was a bad
      one. Thirty."
    yield: >-
      {npc} snatches the thumb away as if the wax were hot, and thrusts the tray forward. "Look it over," says
      {npc}. "You will find that it is hardly marked."
    rebuff: >-
      "Nobody who collects anything runs up a path like that," says {npc}. "You want it far too much, and I have
      never in my life been so curious."
    fail: >-
      {pc} doubles the offer, and throws in a house. It is drowned by the noise of a seal giving way, and by a
      moan from the shrub.
power:
  - open: >-
      {pc} says "Excuse me," takes hold of the tray with both hands, letter and all, and turns to run.
    answer:
      weak: >-
        {npc} comes too, for the length of the porch, in slippers, saying, "What is the meaning of this?"
      strong: >-
        {npc} has kept the post from a spirited ward for eleven years, and does not give an inch. It is like
        trying to run off with a railing.
    press:
      weak: >-
        {pc} tugs, and gets one of the handles, and runs several yards with it before looking.
      strong: >-
        {pc} plants a foot against the doorstep and hauls. The tray grows perceptibly longer, and the letter
        begins to slide towards the street.
    counter:
      weak: >-
        {npc}, having no hand free, tries to pin the letter with {npc.his} chin, and calls indistinctly for the
        footman.
      strong: >-
        {npc} hooks one ankle round the boot scraper, and starts, with the thumb alone, to work along under the
        seal.
    clinch: >-
      {pc} bangs the tray smartly from beneath. The letter goes up, the guardian goes backwards into the
      umbrellas, and only one of the two is caught.
    yield: >-
      "I shall write to somebody about this," says {npc}, from the floor of the hall, but makes no attempt to get
      up and give chase.
    rebuff: >-
      {npc} lets go. The tray, meeting no resistance, rings on the forehead of the person pulling it, and the
      letter stays behind, on the thumb.
    fail: >-
      {pc} reels, clutches at something for support, and goes down the steps with two yards of bell wire.
      Overhead, a throat is being cleared.
  - open: >-
      {pc} grips the guardian's wrist, to stop the thumb going any further, and starts prising the fingers off the
      letter one by one, with a view to leaving at speed.
    answer:
      weak: >-
        "Unhand my hand," says {npc}. "I have never been so treated on my own mat." The little finger comes up.
      strong: >-
        {npc} brings the tray down edgeways, with the other hand, in the stroke that is used on suitors' fingers
        at the garden wall.
    press:
      weak: >-
        {pc} gets up a third finger, and finds that the first two have gone back.
      strong: >-
        {pc} gets them all up but the thumb, and sets off down the path, so that the guardian must either let go
        or be seen in the street without a hat.
    counter:
      weak: >-
        {npc} appeals to the shrub for help, and is shocked to see it look away.
      strong: >-
        {npc} retreats into the hall and shuts the door on the arm, several times, with the regularity of somebody
        chopping parsley.
    clinch: >-
      {pc} draws the thumb out from under the seal like a cork, tucks its owner into the porch seat, and takes the
      gate without opening it.
    yield: >-
      {npc} is left holding a tray, with a thumb in the air. "Well, tell him to come and say it himself!" {npc}
      calls after, but does not follow.
    rebuff: >-
      {npc} stamps once, with a heel that has been in the family for generations, and the letter changes hands,
      from the right to the left.
    fail: >-
      {pc} hops backwards, hanging on to the bell pull, which comes too. Through the pealing, the guardian can be
      heard beginning, "Unless, within seven days."
