over: the story that is being told about {pc}
stands:
  - >-
    "And there stands the very person!" cries {npc}. "I call on you all to witness it. I will have damages, or I
    will tell it again from the beginning."
  - >-
    "I have told this in eleven places, and it is booked for a twelfth," says {npc}. "It stops when I am paid for
    what I suffered, in front of everybody."
pride:
  - open: >-
      {pc} walks through the listeners, stands beside {npc}, and says, "I am the person in this story. It is a
      lie, and it will not be told again."
    answer:
      weak: >-
        "It is true in spirit," says {npc}. "You were not supposed to be here. You are supposed to have fled the
        country."
      strong: >-
        "You see?" cries {npc}. "The very sneer! I could not have done it better myself." There is some applause.
    press:
      weak: >-
        {pc} denies the goat absolutely, and is felt to have admitted the rest.
      strong: >-
        "Look at me," says {pc} to the audience. "You have been told that I slunk. Does anybody here believe that
        I would know how?"
    counter:
      weak: >-
        {npc} offers to tone down the slinking, and make it a more upright sort, and a woman in front says
        "Shame," it is not clear to whom.
      strong: >-
        "Proud, I told you," says {npc}. "Did I not say proud? It is in the second verse." Several people hum it.
    clinch: >-
      "Tell it again, then," says {pc}, "to my face, and stop at each part that you will swear to." And {pc} folds
      {pc.his} arms, and looks at {npc}.
    yield: >-
      {npc} starts, and leaves out the goat, and then the thunderstorm, and is finished in a sentence and a half.
      It does not sound like much.
    rebuff: >-
      "You have called it a lie," says {npc}. "Then nothing happened at all? You never did me any wrong whatever?
      Say that, and I shall go home." The audience turns its head.
    fail: >-
      {pc} is too proud to say what is not so, and begins, "It was not exactly," and the rest is drowned in
      groans.
  - open: >-
      {pc} announces that {pc.his} name is not to be used for public entertainment, and gives {npc} the lie,
      formally, before the whole audience.
    answer:
      weak: >-
        "I have not used the name," says {npc}. "I only say what it rhymes with."
      strong: >-
        "I have been given the lie in three towns," says {npc}, "and it always doubles the crowd. Would you do it
        again, more to the front?"
    press:
      weak: >-
        {pc} refuses to dignify that with an answer, and then thinks of one, and gives it, and it is not very
        good.
      strong: >-
        "When I wrong people, they do not go about afterwards giving recitals," says {pc}. "I am insulted to be
        credited with anything so paltry."
    counter:
      weak: >-
        The audience looks at {npc} with a new doubt. {npc} says that it was much worse than it sounds, and that
        they had to be there.
      strong: >-
        "You hear the tone?" says {npc}, turning to the house. "That is all that my sufferings are, to such as
        that. And what would yours be?" There is a growl.
    clinch: >-
      "Here is my word, and there is a person who does voices," says {pc}. "Anyone who prefers the second may step
      out and tell me so." {pc} looks at them one at a time.
    yield: >-
      Nobody steps out. {npc} tries to start the chorus, and sings the whole first line alone.
    rebuff: >-
      {npc} says nothing, but draws up, folds the arms and lifts the nose, exactly as {pc} is doing. It is the
      imitation from the story, and it is perfect.
    fail: >-
      {pc} changes position, and so does {npc}. There is no being dignified in duplicate, and the audience is
      crying with joy.
guile:
  - open: >-
      {pc} joins the audience, and remarks loudly that this is an old story. {pc} heard it years ago about a
      miller, and in that one it was the teller who was to blame.
    answer:
      weak: >-
        "It is not old," says {npc}. "It happened to me. What miller?"
      strong: >-
        "It has got about, certainly," says {npc}. "I did it for some millers in the spring. Friends, we are
        honoured tonight by the villain."
    press:
      weak: >-
        {pc} says that there are versions from all over, and that in some of them the villain is really a prince,
        and well liked.
      strong: >-
        "It always has the goat," says {pc}. "That is how you can tell. Ask yourselves, has anything that really
        happened to you ever had a goat in it?"
    counter:
      weak: >-
        {npc} offers to withdraw the goat, if that is the part that sounds borrowed, and there are cries of
        disappointment, and of "What else, then?"
      strong: >-
        "Then tell us how it ends," says {npc}, "since you have heard it. I changed the ending this morning."
    clinch: >-
      "And at the end he sends round a hat," says {pc}, "and while they are all feeling for pennies, his partner
      goes along the back. I should just check, if I were you."
    yield: >-
      Every hand goes to a pocket. "I have no partner!" cries {npc}. "I have a grievance!" But nobody can attend
      to both.
    rebuff: >-
      "How odd that you should know it," says {npc}, "and have the same nose, and the same walk, and be wearing
      the coat from verse three."
    fail: >-
      {pc} says that it is a common sort of coat, and finds that a space has opened all round it.
  - open: >-
      {pc} confesses to being the person meant, and says that it is time that the truth was known. It was all done
      to shield {npc}, from something that {pc} has sworn never to reveal.
    answer:
      weak: >-
        "From what?" says {npc}. "I was not being anything. From what?"
      strong: >-
        "Reveal it," says {npc}. "I release you. We have all evening, and these people have nothing to go home
        for."
    press:
      weak: >-
        {pc} says that it concerned a certain person and a certain thing, and that wild horses, and so on.
      strong: >-
        "No," says {pc}, with a sad smile. "You have made a life for yourself. Go on with the story; I can bear
        it. Only do not ask yourself why the goat was there."
    counter:
      weak: >-
        {npc} goes back over the whole affair, looking for the place where the shielding came in, and is shaken to
        find room for it. The audience has begun to murmur.
      strong: >-
        "There is a goat in my story," says {npc}, "and I made it up. I own it freely. So anybody who explains the
        goat is a liar, and I think that you were working up to it."
    clinch: >-
      {pc} turns away, and is seen to wipe one eye. "Let them hate me. It is what your poor mother would have
      wished." A sigh goes through the listeners.
    yield: >-
      "But I am the one that it happened to," says {npc}, to a row of cold faces, and no longer sounds certain
      even of that.
    rebuff: >-
      "That about shielding me is the best yet," says {npc}. "I shall put it in. 'And then, friends, the creature
      said,'" and it gets the biggest laugh of the day.
    fail: >-
      {pc} offers a third version, with a twin in it, but the public has had enough of sequels, and wants a
      verdict.
craft:
  - open: >-
      {pc} cuts two puppets out of a handkerchief, and a goat out of a glove, and starts acting the story just
      behind {npc}, so that it may be laughed out of existence.
    answer:
      weak: >-
        "What are they looking at?" says {npc}. "This is the sad part. Why is that child pointing?"
      strong: >-
        {npc} glances round, and slows down to give the puppets time. "I have always felt that it needed
        illustrating."
    press:
      weak: >-
        {pc} gets a finger stuck in the villain, who has to go through the great scene bowing.
      strong: >-
        {pc} rigs the goat's jaw with a thread, so that it moves whenever {npc} speaks. The effect is of a goat
        with a grievance.
    counter:
      weak: >-
        {npc} tries speaking faster, and then in a deeper voice, and it only makes things worse.
      strong: >-
        {npc} stops dead in the middle of a word. The puppets go on for a moment by themselves, and look very
        foolish.
    clinch: >-
      {pc} brings on the goat for a finale, in which it eats both parties and the moral, and takes a bow. It is
      clearly the end, and nothing could follow it.
    yield: >-
      "There is some more," says {npc}, through the applause. "There is the part about my feelings." But people
      are already doing up their coats.
    rebuff: >-
      "Watch the little one, friends," says {npc}. "See how well the hand knows what it did. I never told you
      about that bit." A hush falls.
    fail: >-
      {pc} looks down, and the puppet has indeed done it exactly as it happened. It is the first real evidence
      that there has been.
  - open: >-
      {pc} makes a pipe from a rolled scrap of paper, and a drum of whatever is hollow, and offers to accompany
      {npc}. A grievance that can be danced to will not be a grievance long.
    answer:
      weak: >-
        "It is not that sort of piece," says {npc}, but the next sentence comes out in time.
      strong: >-
        "Something slow, then," says {npc}, "and stop when I raise my hand. I have had accompanists before."
    press:
      weak: >-
        {pc} blows, and the pipe unrolls. What there is of the note comes at a moment when it is taken for a
        comment.
      strong: >-
        {pc} pricks two more holes, and finds a tune that fits the chorus exactly and is a little faster every
        time round. Feet begin to tap.
    counter:
      weak: >-
        {npc}, to leave no room for the pipe, gets through the worst of the injury at a gallop, and is horrified
        to have ended on a fol-de-rol.
      strong: >-
        {npc} drops to a whisper, so that the audience turns on {pc} and says "Sh."
    clinch: >-
      {pc} slides into a jig, so neatly made that the audience takes partners. By the third time through, the only
      words that anybody has kept are those about the goat.
    yield: >-
      {npc} shouts the accusation once or twice, and is then seized by a stout woman, and goes down the middle and
      back.
    rebuff: >-
      {npc} waits until the pipe is going really sweetly, and comes in over it with the part about the sleepless
      nights. With music, it is unbearable. Strong men weep.
    fail: >-
      {pc} stops playing, too late, having built the very thing that the story lacked. Wet, angry faces are
      turning round.
