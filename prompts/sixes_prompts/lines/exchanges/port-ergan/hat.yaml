over: who is to be Harbourmaster
stands:
  - >-
    "The hat is in the gift of the court," says Justice Orlop, "and the court has been told of a nephew. He is
    said to be no trouble. It is inclined to look no further."
  - >-
    "There is always a nephew," says Justice Orlop. "He will be sent for in the morning, and will be Harbourmaster
    for forty years. The court sees no reason to disturb the custom."
greed:
  - open: >-
      {pc} applies for the Harbourmaster's hat on commercial grounds. "That office has five windows, and has never
      made a penny out of any of them. I would do it for a tenth of the increase."
    answer:
      weak: >-
        "The port is not run for profit," says Justice Orlop. "It is not run for anything, that the court has
        heard." A drip from the roof lands on the wig.
      strong: >-
        "The last person to see money in this harbour is in the dock," says Justice Orlop. "The nephew has never
        seen anything in anything."
    press:
      weak: >-
        "There could be a charge for the chairs," says {pc}, "and for standing. And something on gulls."
      strong: >-
        "Mother Anstice sold each traveller once, and frightened off the rest," says {pc}. "I would have them come
        back yearly, and pay to moor, to land, and to be served at the quick window."
    counter:
      weak: >-
        "Would it run to a roof?" says Justice Orlop. "The court asks merely as a matter of law."
      strong: >-
        "And a tenth would become a fifth," says Justice Orlop, "and the court would be woken again. It can hear
        you counting from here."
    clinch: >-
      "The nephew will cost you a salary," says {pc}. "I shall bring in nine times what I keep, and I mean to keep
      a great deal. The court's share would include a bed."
    yield: >-
      "With a bolster?" says Justice Orlop. She observes that greed is at least a motive, and that the office has
      not had one before, and sends the usher for the key.
    rebuff: >-
      "Of the increase," says Justice Orlop. "On nine days in which the takings were nothing. You would have a
      tenth of the whole port for ever. The court can do that sum asleep, and has."
    fail: >-
      {pc} had hoped that it would not be noticed until the spring, and offers a twelfth, with a bad grace.
  - open: >-
      {pc} wants the hat, and has brought figures. "Nine days of unstamped cargo are lying in this port, all
      overdue. Somebody is going to collect the late fees. Will a nephew?"
    answer:
      weak: >-
        "The delay was the office's own fault," says Justice Orlop. "One could hardly charge for it." She
        considers. "Could one?"
      strong: >-
        "The nephew will lose the list," says Justice Orlop, "and the town will be grateful, and there will be no
        riot. The court puts that at a high figure."
    press:
      weak: >-
        "It comes to a great deal," says {pc}, "even after what would stick to me," and wishes that that had been
        put differently.
      strong: >-
        "Then there is a Benevolent Society to be wound up," says {pc}, "with a strongbox, a hulk and nine gallons
        of soup. I have had an offer for the soup already."
    counter:
      weak: >-
        "The court had been going to let all that go to the Crown," says Justice Orlop, "which never writes to
        thank it."
      strong: >-
        "You have been in this town for one night," says Justice Orlop, "and have priced it. The court wonders
        what would be left by Friday."
    clinch: >-
      "I want no salary," says {pc}. "I will pay the town for the hat, yearly, out of what I can make of it. Ask
      the nephew what he bids."
    yield: >-
      Justice Orlop knows what the nephew would bid, having met him. "It is the first time that the hat has been
      an asset," she says. "Going, then. Gone."
    rebuff: >-
      "The late fees were remitted a moment ago, as part of the judgment," says Justice Orlop. "You were not
      attending. You were looking at the hat. What else did you have in mind?"
    fail: >-
      {pc} looks through the figures for something that does not depend on the late fees, and there is only an
      idea about the gulls.
wealth:
  - open: >-
      "A poor Harbourmaster is always open to offers," says {pc}. "Give the hat to somebody who has everything. I
      could not be bribed; nobody here could raise enough for me to notice."
    answer:
      weak: >-
        "It has not been tried, as a principle," says Justice Orlop. "We have always had poor men, and hoped." She
        peers over the edge of the bench.
      strong: >-
        "The court has met a number of people who had everything," says Justice Orlop, "and that was how they had
        come by it."
    press:
      weak: >-
        "I was offered a bribe only last week," says {pc}, "and I hardly looked at it. It was eleven silver and a
        ham."
      strong: >-
        "A shipowner once left a chest of gold in my hall," says {pc}. "It was two years before I knew. We had
        been keeping the door open with it. He went to prison quite forgotten."
    counter:
      weak: >-
        "The nephew was once bought with a bun," Justice Orlop admits. "It was not a large matter, but it was not
        a large bun."
      strong: >-
        "An hour ago you were flotsam," says Justice Orlop. "The court has seldom seen a fortune so well
        concealed, particularly about the boots."
    clinch: >-
      "Is there a salary?" says {pc}. "How quaint. I suppose it could be given to somebody. I only want the thing
      because I have never had a hat of that shape."
    yield: >-
      Justice Orlop has heard every reason for seeking public office, and this is the first that could do no harm.
      She nods to the usher, who goes for the steps.
    rebuff: >-
      Justice Orlop lets a silver piece fall from the bench. It rolls a little way across the floor, and stops,
      because there is a foot on it. "Just so," she says.
    fail: >-
      {pc} explains that it was to save it from going down a crack, but does not, even now, lift the foot.
  - open: >-
      {pc} asks what the Harbourmaster is usually offered to look the other way, and on being told, laughs until
      the usher brings water. "For that? Give me the hat. I tip more."
    answer:
      weak: >-
        "It is considered a good deal, locally," says Justice Orlop, a little hurt. "There is a cheese at
        midwinter as well."
      strong: >-
        "Then you would merely put up the price," says Justice Orlop, "and only the worst people could afford it.
        At present it is within the reach of all."
    press:
      weak: >-
        "I have no price," says {pc}. "Or it is very high. I could give the court a rough idea, in private."
      strong: >-
        "There is no price," says {pc}. "If a smuggler annoyed me, I should buy his ship and have it made into a
        summer house. I should pay for the harbour lights myself."
    counter:
      weak: >-
        "The port could use somebody with money," Justice Orlop admits. "The lights have been out since the
        spring. The council voted for a wick, but it went to a committee."
      strong: >-
        "And when you are bored, you will go to one of your other harbours," says Justice Orlop. "The nephew
        cannot afford to go anywhere. It is his great quality."
    clinch: >-
      "Let the court try me," says {pc}. "Name any sum." Justice Orlop names the revenue of the port for a
      century. {pc} waits politely for the rest of the figure.
    yield: >-
      "That was all of it," says Justice Orlop. She has watched faces for fifty years, and did not see so much as
      an eyelid. "The nephew can go into the army."
    rebuff: >-
      "The usher brought you water," says Justice Orlop, "and is still standing there with his hand out. The court
      will wait, and see what it is that you tip."
    fail: >-
      {pc} goes through {pc.his} pockets with a rich person's vagueness, and at last shakes the usher warmly by
      the hand.
guile:
  - open: >-
      {pc} applies for the hat as a harbourmaster of long experience. "Seven years at Port Ambry, and five at
      Great Sarn. They would write, but they are both still too upset at losing me."
    answer:
      weak: >-
        "The court does not know Great Sarn," says Justice Orlop. She does not like to say so, and adds that it
        may have been there as a child.
      strong: >-
        "The court has read the gazetteer," says Justice Orlop. "It is what it reads instead of counting sheep.
        Great Sarn is up a mountain."
    press:
      weak: >-
        "They are not large ports," says {pc}. "There was very little water at either. But what there was, I was
        extremely firm with."
      strong: >-
        "And in all my time at either place, not one vessel was lost, delayed or complained of," says {pc}. "The
        court may search the records. It will find no mention of me at all."
    counter:
      weak: >-
        "The court has never heard of you, which is certainly the mark of a good official," says Justice Orlop.
        "The nephew has been heard of twice already."
      strong: >-
        "The court will write to both ports," says Justice Orlop. "An answer takes about a year. The nephew can
        keep the hat warm."
    clinch: >-
      {pc} recites a testimonial from the Warden of the Coasts, from memory, including a part where he complains
      of {pc}'s excessive honesty and a tendency to work late.
    yield: >-
      "The court does not believe a word," says Justice Orlop. "But it was fluent, consistent and impossible to
      check, and that is the whole of a Harbourmaster's correspondence."
    rebuff: >-
      "Port Ambry, you said. How pleasant," says Justice Orlop. "The court's sister has been Harbourmaster there
      for thirty years. She has never mentioned you. Were you under the desk?"
    fail: >-
      {pc} says that it must be the other Port Ambry, and the court asks, with interest, whether there are to be
      any more of them.
  - open: >-
      {pc} hands up three references for the post of Harbourmaster, composed during the verdict on the backs of
      Society leaflets. One is from a bishop, and one from a king.
    answer:
      weak: >-
        "The king writes a very friendly letter," says Justice Orlop, holding it close. "The court had not known
        that he took such an interest in dredging."
      strong: >-
        "The bishop and the king," says Justice Orlop, "both spell harbour in the same way, and it is not the
        usual one. And the bishop is still wet."
    press:
      weak: >-
        "We were all at school together," says {pc}, "the bishop, the king and I. It was a small school, and
        shared a pen."
      strong: >-
        "They are fair copies," says {pc}. "I should never carry the originals in a town like this. I hope that
        the nephew has been as careful with his, if he has any."
    counter:
      weak: >-
        "The nephew has only the one, from his aunt," says Justice Orlop. "It says that he is tall."
      strong: >-
        "On the other side, the king offers the court free soup," says Justice Orlop. "Is that part of the
        recommendation?"
    clinch: >-
      "The third is from the court itself," says {pc}. "You gave it to me some years ago, after lunch. It would be
      awkward to suggest that you were not awake at the time."
    yield: >-
      Justice Orlop reads it through. It is just what she would have said, and there have been a great many
      afternoons. "The court stands by its opinion," she says.
    rebuff: >-
      "The third is dated last Tuesday," says Justice Orlop, "and is from the Chief Justice, whom the court helped
      to bury in the spring. He seems to have mellowed."
    fail: >-
      {pc} says that he had always meant to write, and asks if the references might be handed down again. They are
      being kept.
