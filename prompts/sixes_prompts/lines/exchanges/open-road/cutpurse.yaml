over: the hand in {pc}'s purse
stands:
  - >-
    "Help! Let go!" cries {npc}. "This person has got my hand shut up in a purse! I shall never work again, and I
    want compensation."
  - >-
    "Look at that wrist, good people," says {npc}. "That is my living. I ask nothing but what is fair, and I can
    feel that there is just about enough in here."
power:
  - open: >-
      {pc} closes a fist round the wrist and keeps it exactly where it is, in the purse up to the cuff, until
      everybody has had a good look at whose arm it is on.
    answer:
      weak: >-
        "Ow," says {npc}, and is so surprised to mean it that the shouting stops for a moment.
      strong: >-
        {npc} drops to both knees and hangs from the arm like a martyr in a window. A growl goes round the
        drapers.
    press:
      weak: >-
        {pc} tightens the grip, but the wrist has been buttered, and it is like trying to detain a trout.
      strong: >-
        {pc} sets off round the market at a walk, showing the purse at each stall. {npc} is obliged to come too,
        sideways.
    counter:
      weak: >-
        {npc} tries to look like somebody who merely happens to be standing close, and nods to an acquaintance.
      strong: >-
        {npc} does something with the elbow that makes a dreadful crack. It is a walnut, kept in the armpit, but a
        woman faints.
    clinch: >-
      {pc} hoists the wrist straight up, purse and all, and shakes. Down the sleeve, one after another, come five
      more purses, and five people in the crowd clap their hands to their belts.
    yield: >-
      "I may have been mistaken about who seized whom," says {npc}, on tiptoe. "It all happened so fast. Might I
      have that back when you have done?"
    rebuff: >-
      {npc} goes limp, twists, and is suddenly a yard off, nursing a hand that dangles horribly. There are four
      red finger marks on it, and those are real.
    fail: >-
      {pc} is left with a clenched fist and a savage expression, in the middle of a ring of people who have just
      arrived.
  - open: >-
      {pc} pulls the purse strings tight and squeezes the hand through the leather, meaning to go on until it lets
      go of the money and its owner tells the crowd how it got there.
    answer:
      weak: >-
        "It is not holding anything," says {npc}. "It is just clenched, from fright." The hand clinks.
      strong: >-
        "Harder," {npc} advises in an undertone. "It is a silver a finger, and they cannot see from the back."
        Then, aloud, "Oh, mercy!"
    press:
      weak: >-
        {pc} bears down fiercely on what turns out to be {pc.his} own other thumb.
      strong: >-
        {pc} squeezes as if testing a lemon. Inside the purse one coin is heard to drop, and then, reluctantly,
        another.
    counter:
      weak: >-
        {npc} offers in a whisper to go halves, and then, at the next squeeze, to go quarters.
      strong: >-
        {npc} lets out a scream so pure and sustained that shutters open all down the street, and a draper starts
        climbing over his counter with the yardstick.
    clinch: >-
      {pc} adds the other hand, and says, "Louder, please. Whose purse is it?" The knuckles can be heard changing
      places.
    yield: >-
      "Yours!" cries {npc}. "Yours, and I came in without knocking!" The voice has been trained to carry, and it
      does.
    rebuff: >-
      {npc} swoons, full length, with the arm stretched piteously upward, and murmurs something about six children
      and the harp.
    fail: >-
      {pc} is discovered standing over the body, still squeezing, and lets go a good deal too late.
allure:
  - open: >-
      {pc} turns to the crowd with a rueful smile, and asks for its advice. Here is a purse with a stranger's hand
      in it; what is the custom of the town? Ought one to offer it tea?
    answer:
      weak: >-
        "Do not laugh," says {npc}. "It is not funny. I am being assaulted, and you there are laughing."
      strong: >-
        "That is right, make a joke of it," says {npc}, and a tear runs down. "They always have such nice manners,
        the ones who hurt you."
    press:
      weak: >-
        {pc} adds that it is always pleasant to be given a hand, and waits, and somebody at the back explains it
        to somebody else.
      strong: >-
        "I am only ashamed that there is so little in there," says {pc}. "Had I known that I was to have company,
        I should have got something in." The fishwives begin to grin.
    counter:
      weak: >-
        {npc} shouts "My wrist!" again, but a late laugh goes off in the middle of it, and it has to be repeated.
      strong: >-
        "I was born in this street," says {npc} brokenly. "You all knew my mother. Will you take the word of a
        smile from nobody knows where?"
    clinch: >-
      "Let us all be friends," says {pc}, and lifts both arms wide, to embrace the market. The hand, which nobody
      is now holding, stays in the purse.
    yield: >-
      {npc} notices this somewhat later than everybody else. "It has gone to sleep," says {npc}, but the crowd is
      wiping its eyes and will not be got back.
    rebuff: >-
      {npc} says nothing at all, but bites {npc.his} lip, and tries bravely to smile too. It is a masterpiece. The
      crowd's face closes like a shop.
    fail: >-
      {pc} hears the last pleasantry fall on the cobbles, and knows how it looks to be amusing at the expense of
      an invalid.
  - open: >-
      {pc} beckons the crowd closer and confides, with great gentleness, that the poor soul cannot help it, and
      that nobody is to be angry about the hand in the purse.
    answer:
      weak: >-
        "I can help it!" says {npc}. "That is, there is nothing to help. Stop looking at me like that."
      strong: >-
        "I forgive you too," says {npc} at once, more gently still. "I expect that you were never shown any
        kindness, and so you grab."
    press:
      weak: >-
        {pc} calls the thief "my poor old friend", and on being asked the name, has a guess.
      strong: >-
        "See how thin the wrist is," says {pc}. "It could get into anything. Has it never strayed into a basket of
        yours, mother? And did you not wonder where the cheese went?"
    counter:
      weak: >-
        {npc} denies needing any pity, having always done very well, and then has to explain that this did not
        mean at anything.
      strong: >-
        {npc} coughs, a small, dry, patient cough, and asks if anyone could spare a rag for a sling. Half the
        cloth market starts tearing things up.
    clinch: >-
      {pc} pats the intruding hand, and looks round with such sweetness that the whole market longs to be thought
      well of. "You will all see that our friend gets safely home?"
    yield: >-
      Several large drapers say that they will. {npc} has faced anger often, but has no defence against being
      understood, and asks only to be allowed to go alone.
    rebuff: >-
      "You have all heard what I have been called," says {npc}. "First they maim you, and then they tell your
      neighbours that you are simple." It goes home; they have all been talked down to.
    fail: >-
      {pc} looks from face to face for a spark of the fellow feeling that was there just now, and finds that it
      has all gone to the wrist.
pride:
  - open: >-
      {pc} stands perfectly still, chin lifted, and invites the market to look at the two of them, take its time,
      and say which was born to own a purse and which to be found in one.
    answer:
      weak: >-
        "Looks are not everything," says {npc}, trying with the free hand to turn down a collar that has always
        been worn up.
      strong: >-
        "Yes, do look," says {npc}. "I have a clean neck and a local face. This one has come from somewhere, and
        is going somewhere else."
    press:
      weak: >-
        {pc} presents a profile. It is the side with the mud on, and a voice says that it has seen that on a
        poster.
      strong: >-
        "Observe that I have not raised my voice," says {pc}. "Observe also which of us has soft shoes, eleven
        pockets, and a good idea of where all the exits are."
    counter:
      weak: >-
        {npc} says that anybody may look furtive who has a bad foot, and cannot help glancing at the exits.
      strong: >-
        "Of course I look poor," says {npc}. "So do these good people. Is that what you are telling them, that
        they look like thieves?"
    clinch: >-
      "If I wanted a hand," says {pc}, looking down at it from a great height, "do you suppose that I should have
      chosen that one?"
    yield: >-
      The crowd examines the hand, and the nails, and sees the force of this. {npc} tries to curl the fingers out
      of sight, and feels the audience go.
    rebuff: >-
      "A real thief would look just like that," says {npc}. "Grand, and cool, and with a speech ready. I only look
      as if my wrist hurt."
    fail: >-
      {pc} has asked for the verdict of the market, and gets it, by a show of hands. It is not close.
  - open: >-
      "I seize your hand?" says {pc}. "I would not take it if we had been introduced. Let anyone here say that I
      have the look of a person who steals other people's hands."
    answer:
      weak: >-
        "You might have been carried away," says {npc}. "It is a good hand. It has been much admired."
      strong: >-
        "It is always the proud ones," says {npc} to the crowd. "They see a thing, and they think that it must be
        theirs, and in it goes."
    press:
      weak: >-
        {pc} declares that nobody in the family has ever been convicted, and feels that it could have been put
        better.
      strong: >-
        "I keep in that purse only what I value," says {pc}. "I should as soon put a dead mouse there. One of us
        is lowered by this connection, and the market can see which."
    counter:
      weak: >-
        {npc} says that there is no need to be personal, and wipes the other hand on {npc.his} coat.
      strong: >-
        "Too good to touch me, but not too good to break my wrist," says {npc}. "I hope that you are all hearing
        this, you that work with your hands."
    clinch: >-
      {pc} takes a scrap of lining from the nearest stall, spreads it over the sleeve so as not to touch anything,
      and says, "Somebody has left this here. Whose is it?"
    yield: >-
      "Mine," says {npc}, in a small voice, before there is time to think. It is impossible to be the victim after
      that.
    rebuff: >-
      "Well, you did ask," says {npc}, and appeals to a little girl in front. She looks both of them over with
      care, takes her thumb out of her mouth, and points.
    fail: >-
      {pc} attempts to stare the child down. She bursts into tears, and that is the end of any doubt in the cloth
      market.
