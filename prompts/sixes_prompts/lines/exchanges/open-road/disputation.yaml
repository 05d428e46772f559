over: whether {pc} has arrived
stands:
  - >-
    "You have not come here," says {npc} pleasantly, "because it cannot be done. You have, however, attended the
    lecture, and there is a fee for that."
  - >-
    "Mud is not an argument," says {npc}. "I shall go on maintaining that nobody has ever got anywhere, and the
    prize will stay where it is, like everything else."
wisdom:
  - open: >-
      {pc} grants that one must go half way before going the whole, but asks why the halves should be thought to
      take so long. They get smaller as one arrives, and the last few were no trouble at all.
    answer:
      weak: >-
        "They are small, but there are a great many," says {npc}. "It is like whitebait. One never really
        finishes."
      strong: >-
        "The last few?" says {npc}. "There is no last. Tell the audience which step it was that brought you here,
        and I shall show them half of it."
    press:
      weak: >-
        {pc} begins adding up a half, a quarter and an eighth on the academy steps, and runs out of step a little
        short of the answer.
      strong: >-
        "If you may cut up the road for ever, I may cut up the hour," says {pc}. "I have a piece of time for every
        piece of yours, and I was still in before supper."
    counter:
      weak: >-
        {npc} says that adding the pieces up again is a separate lecture, and that it is not fair to bring it in
        without a ticket.
      strong: >-
        "You might very well have finished," says {npc}, "if you had been able to start. But what did you do
        first? There is a half before that."
    clinch: >-
      "Before your proof could reach its end, it had to reach its middle," says {pc}, "and before that, its
      quarter. So either you have never finished it, or I am here."
    yield: >-
      {npc} goes back to the beginning, and is seen to get half way, and then a quarter of the way. "That is
      extremely ill-natured," says {npc}.
    rebuff: >-
      "So you agree that there was always some distance left," says {npc}, "and say only that it became too small
      to bother you. That is not arriving. That is losing interest."
    fail: >-
      {pc} opens {pc.his} mouth, and looks down at the step, and cannot honestly swear that the boots are quite
      touching it.
  - open: >-
      {pc} asks whether the lecturer is addressing somebody present or somebody absent, since a difficulty that
      has not arrived can hardly be pointed at.
    answer:
      weak: >-
        "I was pointing in a general way," says {npc}. "Towards wherever you live. It happens to be through
        there."
      strong: >-
        "I am addressing an appearance," says {npc}. "I often do. Some of them are quite argumentative, and have
        mud on."
    press:
      weak: >-
        {pc} offers to be pinched, and is, by several of the students, but it is ruled to be merely anecdotal.
      strong: >-
        "Then you have two of me," says {pc}, "one at home and one here, which is a good deal stranger than
        walking. And how did this one get here?"
    counter:
      weak: >-
        {npc} suggests that the difficulty may have been here all along, unnoticed, perhaps behind a pillar.
      strong: >-
        "The senses report all sorts of things," says {npc}. "An oar looks bent in the water. You look as if you
        had come from somewhere. One rises above it."
    clinch: >-
      "Very well, I am not here," says {pc}, "and so nobody has paid to hear you, for none of them could come
      either. Will you give the takings back, or shall we say that people get about?"
    yield: >-
      The audience has begun to look interested. {npc} lays a hand on the cash box, and says that there is a
      distinction to be drawn, which may have been overlooked.
    rebuff: >-
      "Wherever you are, you are at rest there," says {npc}. "You are at rest now. Name me the instant at which
      you were not just where you were, and I shall pay."
    fail: >-
      {pc} goes back over the whole journey, instant by instant, and was in every one of them exactly where
      {pc.his} feet were. It is very discouraging.
power:
  - open: >-
      {pc} takes {npc} round the waist, lectern and all, and sets out to refute the proof by carrying it to the
      other side of the square.
    answer:
      weak: >-
        "This is not happening," says {npc}, with both feet off the ground. "I must ask the audience not to be
        misled."
      strong: >-
        {npc} winds one leg round a pillar, and goes on lecturing. "You will observe that the difficulty is making
        great efforts, and that we remain where we were."
    press:
      weak: >-
        {pc} gets half way, and rests, and gets half of the remainder, and rests again. There is some applause for
        the theory.
      strong: >-
        {pc} goes down the steps three at a time, calling out the fractions as they go by, with the lecturer's
        gown streaming behind.
    counter:
      weak: >-
        {npc} maintains, in jerks, that it is the academy that is getting smaller.
      strong: >-
        "I am at rest in your arms," says {npc}, going as limp and heavy as a wet sail, "just as I was at rest up
        there. Do tell me when you think that anything has changed."
    clinch: >-
      {pc} marches to the horse trough and holds the philosopher out over it. "You must first fall half way," says
      {pc}, "so there is nothing to be afraid of."
    yield: >-
      "Stop!" cries {npc}. "There are certain special cases. I have always said that the subject needs more work."
    rebuff: >-
      {npc} has been picked up in nineteen cities, and is tethered under the gown to a winch, which a student now
      begins to turn. "Take your time," says {npc}. "You are the best demonstration that I have had."
    fail: >-
      {pc} strains until the steps swim, and ends on the very spot where the refutation began. The students are
      writing it down.
  - open: >-
      {pc} puts a flat hand on the lecturer's chest, and proposes to push, and to go on pushing until one of them
      admits to being somewhere else.
    answer:
      weak: >-
        "That is not a syllogism," says {npc}, going backwards. "It has no middle term. Mind the bust."
      strong: >-
        {npc} leans into it, with the calves of one who has walked to nineteen cities. "Proceed," says {npc}. "I
        am waiting for the argument."
    press:
      weak: >-
        {pc} shoves, but the mud on {pc.his} boots is still wet, and it is the refutation that slides away down
        the steps.
      strong: >-
        {pc} walks forward steadily, through the porch, the hall and the library, with the philosopher going
        before like a plough.
    counter:
      weak: >-
        {npc} catches at a doorpost, and says that any change of position on either side is a trick of the light,
        and is well known.
      strong: >-
        {npc} steps aside, quite suddenly, and asks the audience to note that the opposition has no fixed
        position.
    clinch: >-
      {pc} gives one last thrust, and the lecturer goes out through a side door and across the lane, and sits down
      in a baker's. "Where are you now?" calls {pc}.
    yield: >-
      There is a long pause. "In a sense," says {npc}, from among the loaves, "at the baker's." It is felt on all
      sides to be the end of an epoch.
    rebuff: >-
      {npc} sways back, and forward again, like a toy with a round bottom, and the returning forehead takes the
      difficulty on the nose. "Net motion, none," says {npc}.
    fail: >-
      {pc} sits down on the very step where the discussion began, and is pointed out as having got nowhere.
greed:
  - open: >-
      {pc} asks who pays for the tour, and whether the lecturer draws anything for travelling expenses. If nobody
      travels, somebody has been overpaid.
    answer:
      weak: >-
        "A purely nominal sum," says {npc}. "It is more in the nature of an allowance for staying in different
        places."
      strong: >-
        "Certainly I claim them," says {npc}. "If travel were possible, it would be cheap. It is the impossible
        that comes so expensive."
    press:
      weak: >-
        {pc} demands to know the rate per mile, and on hearing it is so envious as to lose the thread, and asks
        how one applies.
      strong: >-
        "Nineteen cities, at a silver a league, with a mule," says {pc}. "And I see from that bag that you have
        been charging for the mule's return journeys."
    counter:
      weak: >-
        {npc} pushes a bundle of claims under the lectern with one foot, and says that they are really the mule's,
        who holds different views.
      strong: >-
        "I claim for half of each journey," says {npc}, "and then for half of the rest, and so on. The bursar has
        never got to the end of it, and nor will you."
    clinch: >-
      "Either you went, and owe me the prize," says {pc}, "or you did not, and owe the academy four years' coach
      fares. There is the bursar. I get a tenth for informing, so I do not mind which."
    yield: >-
      {npc} compares the two sums, with a rapidity that is not at all philosophical. "There is no need to trouble
      the bursar," says {npc}.
    rebuff: >-
      "Not a copper of it has ever reached me," says {npc}. "The money is sent off regularly, but of course it
      cannot get here. I regard it as my strongest evidence."
    fail: >-
      {pc} can find nothing to get a percentage of, and has never before met an argument that its owner was
      willing to lose money by.
  - open: >-
      {pc} lays out what the journey cost, in ferries, beds and boot leather, and says that if it never took
      place, then somebody owes all that back, and it may as well be the lecturer.
    answer:
      weak: >-
        "I cannot be responsible for what people think that they have spent," says {npc}. "Is that really what
        they charge for the ferry?"
      strong: >-
        "You have been swindled by a number of innkeepers," says {npc}. "I have been warning the public for years.
        You should take it up with them, if you can get there."
    press:
      weak: >-
        {pc} adds a pie, eaten on the road, and is drawn into a long dispute about whether the pie got any further
        than the teeth.
      strong: >-
        "And all these people have paid tolls," says {pc}, turning to the audience. "I shall be happy to collect
        for them, on commission, from the person who says that it was for nothing."
    counter:
      weak: >-
        {npc} sees a carrier in the second row getting out a thick bundle of receipts, and says that the theory
        was never meant to be applied to business.
      strong: >-
        "Present your bill by all means," says {npc}, and holds out a hand, a yard away. "You have only to bring
        it half way first."
    clinch: >-
      "It comes to nine gold if I stayed at home," says {pc}, "and it is only the prize if I came. I am offering
      you a very large discount on the truth."
    yield: >-
      {npc} checks the addition, and cannot fault it. "At that price," says {npc} slowly, "there may be something
      to be said for the vulgar view."
    rebuff: >-
      "If you have spent all that, and are no better off," says {npc}, "in what sense do you claim to have got
      anywhere?" The audience groans; it has all felt the same.
    fail: >-
      {pc} looks at the total, and at the town that it was spent to reach, and for a moment has not the heart to
      go on.
