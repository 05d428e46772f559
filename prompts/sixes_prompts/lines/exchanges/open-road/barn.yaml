over: the two gold for carrying the brick
stands:
  - >-
    "Two gold, for that?" says {npc}. "Somebody is going to be sorry about this brick, and you are the one who has
    come."
  - >-
    {npc} folds the note very small. "I cannot get at the sender tonight. I can get at you, and I think that it is
    you who will be paying."
greed:
  - open: >-
      {pc} states that a carrier is paid by weight and distance, and is not concerned with sentiment. One parcel,
      over one hill, by dusk: two gold.
    answer:
      weak: >-
        "But it is a brick," says {npc}. "It was a brick the whole way. You might have noticed."
      strong: >-
        "Carriage is paid on goods," says {npc}. "This is a remark. I never heard of paying two gold to be spoken
        to."
    press:
      weak: >-
        {pc} offers to knock off a little for the note, which weighed nothing, and sees that it was a mistake to
        knock off anything.
      strong: >-
        "It was just as heavy as if you had liked it," says {pc}. "And if it is abuse, it goes at the rate for
        dangerous loads. I was letting you have it as masonry."
    counter:
      weak: >-
        {npc} says that it is not a very big hill, and that there is a chip off one corner.
      strong: >-
        "Then I refuse delivery," says {npc}, "and it goes back at the carrier's expense. And you have been ten
        minutes in my barn, which is storage."
    clinch: >-
      "Until it is paid for, it is mine," says {pc}, with a hand on the brick. "I shall build it into something.
      You will have nothing to send back, and the pedlar will have had the last word."
    yield: >-
      "Take your hand off that," says {npc}, in a changed voice. "I have plans for it. What did you say that it
      came to?"
    rebuff: >-
      "A carrier has rights because a carrier is the sender's agent," says {npc}. "Are you the sender's agent? Do
      say yes. I have an account here going back six years."
    fail: >-
      {pc} has insisted on it too firmly to be a passer-by now, and watches a long piece of paper come out of
      {npc}'s boot.
  - open: >-
      {pc} presents the account: two gold on delivery, as agreed, and the seals were whole. {npc} has opened the
      parcel, and an opened parcel has been accepted.
    answer:
      weak: >-
        "I only opened it a bit," says {npc}, trying to fold the paper back round the brick.
      strong: >-
        "Agreed with whom?" says {npc}. "Somebody with a bad foot promised you my money. I could promise you the
        moon on those terms, and I would."
    press:
      weak: >-
        {pc} says that it is the custom of the trade, and that there is also the string.
      strong: >-
        "You have been sending things to and fro like this for some time," says {pc}. "Who paid when it went the
        other way? I expect that you marked it two gold on delivery."
    counter:
      weak: >-
        {npc} says that two gold on delivery is a wicked charge, and ought to know, having always put three on
        anything going the other way.
      strong: >-
        "The last carrier is still asking," says {npc}. "He comes on Wednesdays. I have had his hat and his donkey
        so far."
    clinch: >-
      "Carriers talk," says {pc}. "Leave one unpaid, and nobody will take so much as an egg from this barn. You
      will be carrying your own answer over that hill, to that person's face."
    yield: >-
      {npc} thinks of the hill, and of the face, and of how much of the effect would be lost. "One must keep up
      the posts," says {npc} bitterly.
    rebuff: >-
      "I accept it," says {npc}. "And I find that it has arrived damaged. It was a present for an aunt when it
      left, and now it is a brick. The carrier is liable."
    fail: >-
      {pc} cannot prove what was in it at the start, having been so careful of the seals, and the two gold begins
      to move the other way.
power:
  - open: >-
      {pc} picks up the brick before {npc} can, holds it in one hand like a bun, and mentions that there is two
      gold to pay.
    answer:
      weak: >-
        "That is addressed to me," says {npc}, who had been reaching for it, and now scratches an ear instead.
      strong: >-
        {npc} takes hold of the other end. "I have had this nose done by experts," says {npc}, "and one of them
        had a whole wall."
    press:
      weak: >-
        {pc} squeezes it meaningly, and a little dust comes off, and a good deal of skin.
      strong: >-
        {pc} raises the brick slowly to arm's length, with whatever is attached to it, and keeps it there without
        a tremor.
    counter:
      weak: >-
        {npc} remarks, with an eye on the brick, that there is no need for anybody to be unpleasant.
      strong: >-
        {npc} treads on {pc}'s foot, and stays there, and goes on with the conversation from very close.
    clinch: >-
      {pc} sets the brick against the doorpost and leans on it with one palm, until it has sunk in flush. "I can
      get it out again when I am paid."
    yield: >-
      {npc} picks at it with a fingernail, and looks at the palm. "I have no quarrel with the messenger," says
      {npc}. "I always say that."
    rebuff: >-
      {npc} takes {pc} by the wrist, in a way picked up in prison, and turns it until the brick is hanging
      directly over {pc}'s own foot.
    fail: >-
      {pc} can neither put it down nor let it go, and agrees, in a rising voice, that perhaps they should discuss
      the sender.
  - open: >-
      {pc} takes the brick in both hands, sets it across one knee, and says that if the carriage is not paid for,
      the goods will be delivered in halves.
    answer:
      weak: >-
        "You would not," says {npc}. "That brick has been in the family for years. Both families."
      strong: >-
        "Go on, then," says {npc}. "It is a blue engineering brick. It has been through two windows and a bishop's
        coach, and it was not the brick that broke."
    press:
      weak: >-
        {pc} bears down. There is a creak, and it is not easy to say that it came from the brick.
      strong: >-
        {pc} bears down until the veins stand out, and a thin trickle of grit begins to run from the middle.
    counter:
      weak: >-
        {npc} makes small movements with both hands, like a parent watching a child on a wall.
      strong: >-
        {npc} walks up and leans on {pc}'s shoulders, to help. "Put your back into it. I want to see which goes
        first."
    clinch: >-
      {pc} shifts one hand, and with the other thumb snaps off a corner, as if from a biscuit. "That is a sample.
      Do you want the rest in one piece?"
    yield: >-
      "Stop!" cries {npc}. "It is no good to me in bits. It has to be the same brick, or there is no point to it."
    rebuff: >-
      {npc} waits until {pc} is standing on one leg with both hands full, and gives a short push, of the kind that
      has been the making of {npc.his} career.
    fail: >-
      {pc} goes over into the manger with the brick on top, and {npc} comes and sits on the edge of it to go into
      the question of blame.
pride:
  - open: >-
      "A brick," says {pc}, before {npc} can speak. "I have been sent over a hill, like a hod, with a brick.
      Somebody will pay me two gold for this, and think it cheap."
    answer:
      weak: >-
        "Well, it was sent to me," says {npc}, put off {npc.his} stroke. "I thought that I was the one who was
        upset."
      strong: >-
        "You have had it for an hour," says {npc}. "I have been getting it for six years. Do not come in here and
        be insulted in my barn."
    press:
      weak: >-
        {pc} says that it is the principle, and that it has also made a mark on {pc.his} coat.
      strong: >-
        "You at least were thought worth a brick," says {pc}. "Trouble was taken. I was picked off the road, and
        told that I had an honest look."
    counter:
      weak: >-
        {npc} winces, and admits that it was a low thing to do to anybody.
      strong: >-
        "And you believed that it was for an aunt," says {npc}. "Look at me. If I had been as easily fooled as
        that, I should keep quiet about it."
    clinch: >-
      "I was chosen as somebody who could be cheated at both ends," says {pc}, white with fury. "The pedlar is
      counting on you to do it. Are you going to oblige that person?"
    yield: >-
      "I would sooner die," says {npc}. "You have been shamefully used, and nobody shall say that it was by me."
    rebuff: >-
      {npc} holds out the note. "Even," says {npc}, very softly. "It says that we are even. Has anybody ever said
      that to you? Then you do not know what an insult is."
    fail: >-
      {pc} has nothing of that size to show, and makes the mistake of saying that it does seem about even. {npc}
      looks up.
  - open: >-
      {pc} takes the note from {npc}, reads it, and demands to know why there is no word in it about the bearer.
      {pc} is not used to being left out, or to asking twice for two gold.
    answer:
      weak: >-
        "There is not much room," says {npc}, peering at the back of it. "Perhaps it is on the brick."
      strong: >-
        "You are not mentioned because you are part of the wrapping," says {npc}. "And I generally tear up the
        wrapping."
    press:
      weak: >-
        {pc} claims to have been thrown out of better barns than this, which does not sound as intended.
      strong: >-
        "And now I am looked round at," says {pc}, "in a cowshed, without a chair, as if I were somebody that
        things are taken out on. Have you any idea how that feels?"
    counter:
      weak: >-
        {npc} says that no offence was meant, or not that one, and pushes forward a milking stool.
      strong: >-
        "You may have your apology when I have had mine," says {npc}. "There is a queue, and I am at the front of
        it with a brick."
    clinch: >-
      "Keep your money," says {pc}, turning to the door. "I shall let it be known that the pedlar could afford to
      send a brick, and that you could not afford to receive it."
    yield: >-
      "Come back here," says {npc}, scarlet round the nose. "I can afford any brick that that creature can lift."
    rebuff: >-
      "You are quite right, you ought to be in it," says {npc}, taking back the note and adding a line. "There.
      From the pedlar and friend. Now you are a principal."
    fail: >-
      {pc} has demanded a place in the quarrel, and can hardly complain of being given one. {npc} goes and shuts
      the door.
