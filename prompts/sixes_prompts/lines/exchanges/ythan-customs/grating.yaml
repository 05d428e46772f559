over: the way through to the Count's stair
stands:
  - >-
    "Nobody may pass this grating," says Ilex, "which is not an admission that anybody has asked, or that it is a
    grating. Unsuccessful applicants bear the costs."
  - >-
    "I am instructed to hold this post against all comers," says Ilex. "You appear, on the face of it, to have
    come. I must therefore decline to let you near the stair, if any."
wisdom:
  - open: >-
      {pc} submits that Ilex is posted to keep out the enemy; that since the treaty there has been no enemy; and
      that he therefore has no standing to keep anyone from the Count's stair.
    answer:
      weak: >-
        "That is arguable," says Ilex, and a little colour comes into his ears. It is years since anything down
        here was.
      strong: >-
        "The treaty binds nobody until it is served," says Ilex, "and it cannot be served unless you pass. You are
        relying on the result to get you to the cause."
    press:
      weak: >-
        {pc} says that it is the spirit of the thing that counts, and Ilex looks away, as from a coarse remark.
      strong: >-
        "What is more, you are obstructing the service of a document," says {pc}, "and that is contempt, in any
        court in Oretes. A sentry might not know it. A law student would."
    counter:
      weak: >-
        Ilex says that he only did two terms, and that all this was in the third.
      strong: >-
        "In any event, I am not keeping you out," says Ilex. "The grating is keeping you out. I am merely near it.
        You might have a remedy against the dwarf."
    clinch: >-
      "Or take the other view, that it is still war," says {pc}. "You have been playing cards with the enemy for
      five years. Either it is peace and I go up, or it is treason and you do. Elect."
    yield: >-
      Ilex goes over it for a loophole, with real enjoyment, and there is none. "I elect peace," he says,
      "retrospectively," and reaches for the bolt.
    rebuff: >-
      "My orders say all comers," says Ilex. "Not all enemies. I drafted them myself, with this conversation in
      view. Do you deny that you came?"
    fail: >-
      {pc} considers denying it, but is standing there, and has to let the application drop.
  - open: >-
      {pc} asks Ilex to define the word halt. {pc} is willing to comply with it in every particular, and expects
      to be on the Count's stair by the end of the definition.
    answer:
      weak: >-
        "To cease from going," says Ilex, "or words to that effect." He had a longer one, but nobody has ever
        asked, and it has gone.
      strong: >-
        "To desist from forward motion, by oneself, one's servants or agents," says Ilex at once, "until further
        order. I have had leisure to make it watertight."
    press:
      weak: >-
        {pc} proposes to go through backwards, and is referred to a proviso.
      strong: >-
        "It does not say where," says {pc}. "I have halted here, and you are satisfied. I now propose to halt on
        the other side, and then on each stair. You will get forty halts for one."
    counter:
      weak: >-
        Ilex says that he had not thought of halting as a way of getting upstairs, and that he would like to take
        time to consider.
      strong: >-
        "Arrange it as you like, there would be a going in it somewhere," says Ilex, "however short. It is the
        goings that I object to. The point was settled by a tortoise."
    clinch: >-
      "And you have never admitted that there is anywhere here to go," says {pc}. "If there is not, I cannot be
      going there. Stop me, and you admit the castle."
    yield: >-
      Ilex opens his mouth, and sees the whole of the Count's position hanging on it. "I admit nothing," he says.
      "I am merely airing the grating." He draws the bolt.
    rebuff: >-
      "You had better have it unabridged," says Ilex. He takes the derivation, the leading cases and the minority
      view. The lamp has to be filled twice. "And you have been doing it throughout," he ends. "Thank you."
    fail: >-
      {pc} has pins and needles, and no submissions left, and is understood to withdraw.
allure:
  - open: >-
      {pc} sits down against the grating, as if there were no stair to get to, and asks Ilex how he has been. It
      must be a long time since he saw a new face.
    answer:
      weak: >-
        "I make no statement as to how I have been," says Ilex. "Rather low," he adds. He has moved his stool
        nearer.
      strong: >-
        "I have all the society that I require," says Ilex, "namely one dwarf. I must caution you that anything
        friendly will be taken as an attempt on the gate."
    press:
      weak: >-
        {pc} tells him that he is looking well. It is so plainly untrue that Ilex, as a practitioner, is
        embarrassed.
      strong: >-
        "I only stopped for a talk," says {pc}. "There was a cloud this morning, shaped like a judge. I wished I
        had someone to show it to who would appreciate it."
    counter:
      weak: >-
        Ilex asks whether the sky is still much the same colour, and then asks to have the question struck out.
      strong: >-
        "And when I have opened, you will go up those stairs," says Ilex, "and I shall have had a friend for ten
        minutes. It is in my interest to keep you on that side."
    clinch: >-
      {pc} puts a hand through the bars. "Come up with me. I don't know anyone in the castle, and afterwards we
      could go and sit on some grass. You need not commit yourself about the grass."
    yield: >-
      Ilex looks at the hand for some time, and shakes it, subject to contract. He does not seem able to let go,
      and has to work the bolt with his elbow.
    rebuff: >-
      "I have enjoyed this very much," says Ilex, "and should like it to continue. Visiting is daily, on that
      side, for the duration. If I opened, you would have no reason to come."
    fail: >-
      {pc} has made {pc.himself} too agreeable to be parted with, and can think of no way now to be less so.
  - open: >-
      {pc} asks Ilex what he would have been if the war had not come, and listens through the bars with such
      attention that opening them may come to seem only polite.
    answer:
      weak: >-
        "I was to have been called to the bar," says Ilex. He looks at the ones in front of him. "I have heard the
        joke," he says.
      strong: >-
        "A bishop," says Ilex. "Or a dancer. I give different answers, to see whether people are listening or only
        want to get upstairs."
    press:
      weak: >-
        {pc} says that he would have been splendid at it, whatever it was, with one eye on the stair.
      strong: >-
        "I think you would have been a great advocate," says {pc}. "You have a maiden speech, haven't you? You
        have been polishing it down here. I should love to hear it."
    counter:
      weak: >-
        Ilex admits that he does have a speech by him, on a right of way. It is only about two hours. He has
        already taken hold of his lapels.
      strong: >-
        "It is very pleasant to be drawn out," says Ilex. "I note that it is also what is done to a cork, and for
        a similar purpose."
    clinch: >-
      "I shall need counsel, upstairs," says {pc}. "It is the biggest case in the world, and I would rather have
      you than anyone. But I can't consult through a grating; it looks so bad for the client."
    yield: >-
      "My first brief," says Ilex. His lips have gone quite pink. He hunts through all his pockets for the key,
      saying that he must not be taken to have one.
    rebuff: >-
      Ilex tells the story of his life, movingly, for an hour, and {pc} is in tears. "None of that was true," he
      says. "But it was lovely to have someone to tell it to. The answer is no."
    fail: >-
      {pc} dries {pc.his} eyes, and finds that there is no sympathy left over to try again with.
escape-power:
  - open: >-
      {pc} takes hold of the grating with both hands, plants a foot on the wall on each side, and sets about
      pulling open the way to the Count's stair.
    answer:
      weak: >-
        The grating gives a small, surprised creak. Five years of cards being passed through it have worn the
        middle bars quite thin.
      strong: >-
        The grating is dwarf work, and was paid for by the yard. It goes a good deal further into the rock than
        there was any need for.
    press:
      weak: >-
        {pc} pulls until there are lights in the tunnel that nobody else can see. A picture, some way back, slips
        crooked.
      strong: >-
        {pc} lets out a breath, and hauls again from the heels. Two bars bow apart, groaning, and a rivet goes off
        down the sap like a bee.
    counter:
      weak: >-
        Mortar trickles from the top of the frame, on to the card table. One corner of the grating is now only
        resting there.
      strong: >-
        The iron gives an inch, and takes it back again, with some of the skin of {pc}'s palms. It rings for a
        while, on a low, contented note.
    clinch: >-
      {pc} finds the one bar that all the others are relying on, wraps both arms round it, and falls backwards
      with it.
    yield: >-
      The grating comes out of the rock with a noise like a giant's tooth, and lies down in the passage, on the
      good carpet.
    rebuff: >-
      Something gives at last, with a crack, and it is a knob that was put on for ornament. {pc} travels back down
      the sap with it, past several of the pictures.
    fail: >-
      {pc} returns, slowly, with arms that hang lower than they did, and does not take hold again.
  - open: >-
      {pc} squats, gets both hands under the bottom rail of the grating, and tries to raise it far enough to let
      one person and a treaty through to the stair.
    answer:
      weak: >-
        The grating shifts in its grooves. It has been kept beautifully oiled, for the look of the thing, and is
        now sorry.
      strong: >-
        The grating weighs as much as a loaded cart, and has had years in which to settle. It does not appear to
        know that anyone is there.
    press:
      weak: >-
        {pc} gets it up by the thickness of a playing card, and finds one, the four of cups, that has been missed
        since the third winter.
      strong: >-
        {pc} drags it up to the knee, and then to the belt, and gets a shoulder underneath, with every seam in
        {pc.his} clothes giving notice.
    counter:
      weak: >-
        High in the rock a catch that was meant to prevent this lets go, and can be heard falling for some time.
      strong: >-
        The grating meets a stop, put there by a maker who thought of everything, and begins to come down again
        with part of {pc} in the way.
    clinch: >-
      {pc} roars, straightens, and throws the whole weight upward. It goes into its slot in the roof so hard that
      it sticks.
    yield: >-
      The grating stays up, ticking a little. Where it stood there is only a line of rust, and beyond that the
      first stair.
    rebuff: >-
      The grating slips, and comes home with a boom that puts out the lamp. When it is lit again, the iron is an
      inch deeper in the floor than it was before.
    fail: >-
      {pc} counts {pc.his} fingers, is relieved at the total, and decides not to stake them again.
