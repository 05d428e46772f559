# What a beast does in place of speech, by mood. The subject may be a pack, so a beast is never "it" or a subject.
conduct:
  friendly: |
    A wet nose goes over your hands and pockets, and settles on the one with the food.
    Something long dead is laid at your feet, and thanks appear to be expected.
    A great weight leans against your legs, and sighs.
    There is a short trot away, a look back, and a wait for you to follow.
    A paw is held up, with a broken arrowhead in it.
  wary: |
    The ears go flat, and the distance between you is kept exact.
    There is a slow circling, which ends downwind of you.
    Yellow eyes go from your face to your weapon and back.
    One forefoot stays off the ground, undecided.
    A worn place in the fur shows where a collar used to be.
  hostile: |
    A growl begins, so low that you get it through your boots.
    You are shown a number of teeth, with a scrap of livery between two of them.
    The hackles rise from neck to tail, in no hurry.
    There is a rush that stops a yard short, by way of a first offer.
    The smallest of your party is picked out, and looked at.
  evasive: |
    There is an enormous yawn, and a back is turned.
    All attention goes to something behind you, which you cannot hear yet.
    A flea is found, and given precedence.
    Something is being stood over, and scraped out of sight with a hind foot.
    There is a sidelong drift towards cover, with one eye left on you.
entrance:
  any: |
    You smell {subject} a moment before there is anything to see.
    Everything small that can leave has left, and now you see why: {subject}.
    There is a sound of breathing, low down, and then there is {subject}.
    What you had taken for a shadow gets up, and is {subject}.
    Without any announcement, you have been joined by {subject}.
    Some fresh tracks lead to {subject}, and stop.
    A scratching has been going on for some time, and turns out to be {subject}.
    The birds stop, and in the quiet you find yourselves looking at {subject}.
    Something cold and wet touches the back of your hand, and belongs to {subject}.
    You had been promised that there was no such thing in these parts as {subject}.
    A pair of eyes catches the light, and is followed by the rest of {subject}.
    The hair on your neck has known for a full minute about {subject}.
    Something falls over, out of sight, and is stepped across by {subject}.
    You count your party, get too many legs, and so discover {subject}.
    Nobody has invited {subject}, and nobody is going to say so.
    There is a snort, and everyone turns very slowly towards {subject}.
    The way that you came is now occupied by {subject}.
    It appears that you have been followed for some time by {subject}.
    The smell of your provisions has gone ahead of you, and come back with {subject}.
    Whoever was here before you left in a hurry, and did not take {subject}.
reply:
  any: |
    It is no use putting {asked} to {subject}, but you do.
    There is no sign that {subject} has understood a word, though the tone has been noted.
    You try {asked} on {subject}, slowly and clearly.
    Speech is wasted on {subject}, and is answered in another way.
    At the sound of a voice, you have the whole attention of {subject}.
    You address {subject} as one reasonable creature to another, and are half right.
    Your words go by {subject} like weather.
    You might as well write to {subject}, but you have begun now.
    It is your hands, and not your words, that are being followed by {subject}.
    A pause is left for {subject} to answer in, and is not used for that.
    Nothing that you have said to {subject} sounds like the word for dinner.
    You put it to {subject} in the voice that people keep for animals and foreigners.
    The remark is received by {subject} as a noise, and judged as one.
    You have had less attentive listeners than {subject}, but none who understood so little.
    No answer is to be had from {subject}, or none that could be written down.
    You say it again for {subject}, louder, in case that is the difficulty.
    Whatever {subject} may make of this, it is not conversation.
    Your grammar is thrown away on {subject}.
    It comes to you, about halfway through, that you are explaining yourself to {subject}.
    The most that you get from {subject} is the movement of an ear.
claim:
  any: |
    A shepherd swears to the size of the tracks, and has been growing them ever since.
    There is said to be a reward, alive, and a rather larger one otherwise.
    Three hen-houses have been visited this week, and the blame has gone all one way.
    Somebody is believed to be leaving out food, and it is not thought to be from kindness.
    A hunter went out on Monday to settle the matter, and his hat came back on Thursday.
    They say that the creature was tame once, and remembers by whom.
    A carter has seen it twice in one night, nine miles apart, and was sober the first time.
    The dogs will not go past the old lime kiln, and have never been known to be wrong.
    A showman is offering ten gold, and has already had the bills printed.
    It is supposed to have a taste for tax collectors, and there is talk of a subscription for its keep.
    The priest says that it is a judgement, but has not decided on whom.
    A child claims to have stroked it, and has been believed by nobody but the cat.
    Traps have been set all along the valley, and have so far taken two of the people who set them.
    Its lair is said to be floored with buckles and buttons, some of them silver.
    An old woman knows what it answers to, and will not say unless she is asked nicely.
    The skin has been sold three times over, and the buyers are beginning to meet.
    It is said to keep to the same path every dusk, and the path has become very quiet.
    A nobleman is believed to have lost one just like it, and to be keeping silent about the damages.
    Nobody has heard it for a week, which those who know say is the worst sign of all.
    A tuft of its hair is on show at the inn, for a farthing, and matches the landlord's dog.
conflict:
  any: |
    It is {winner} against {loser}, and since one of them is an animal, no arguments are heard. {winner} has the better of it.
    There is a good deal of noise and dust. When it settles, {winner} holds the ground, and {loser} is some way off.
    Nobody can reason with a beast, and nobody tries. {loser} gives ground first, and {winner} is left in possession.
    {winner} and {loser} take each other's measure for a long moment. It is {loser} who looks away.
    It is short, and mostly at knee height. {loser} retires, and {winner} does not trouble to follow.
    {loser} makes one rush too many, and after that it is all {winner}'s.
