over: who is to be trusted with the parcel
stands:
  - >-
    "I do not hand this parcel to just anybody," says {npc}. "To just anybody I sell things. Have you seen my
    ribbon?"
  - >-
    "It must be at the barn by dusk, with the seals on," says {npc}, "and I have not yet seen why it should be
    you. You look to me more like a customer."
allure:
  - open: >-
      {pc} sits down where the firelight is best, turns on {npc} a countenance as open as a field, and offers to
      take the parcel over the hill.
    answer:
      weak: >-
        "That is a very nice face," says {npc}, weakening. "I had one like it once. I got a lot of brandy through
        with it."
      strong: >-
        "Too honest," says {npc}. "That face would go up to the first exciseman and ask if he had lost a parcel."
    press:
      weak: >-
        {pc} tries to look a shade less honest, and overshoots, and {npc} moves the pack.
      strong: >-
        {pc} lets one corner of the smile slip, just enough to suggest a person who would not open a parcel and
        would not remember it either.
    counter:
      weak: >-
        {npc} asks to see that again from the side, and says that it is a pity to waste it on the law-abiding.
      strong: >-
        "It is a good face," says {npc}. "It is so good that I have nearly given you the parcel twice, and that is
        what I do not like."
    clinch: >-
      "Do not go by me. Go by the patrol," says {pc}, and wishes an imaginary officer good evening, so sweetly
      that the fire seems to burn clearer. "Would you search that?"
    yield: >-
      "I would carry it over the stile for you," says {npc}, quite shaken, and starts feeling under the pack.
    rebuff: >-
      "It is a lovely face," says {npc}, "and it wants only a touch of colour, just at the neck. Hold this against
      you. No, it is you exactly."
    fail: >-
      {pc} is so busy looking agreeable as to agree, and is shown the effect in the lid of a tin.
  - open: >-
      {pc} asks nothing about the parcel, but looks with such frank concern at {npc}'s bad foot that it seems only
      natural that somebody kind should do the walking.
    answer:
      weak: >-
        "It is a martyrdom," says {npc}, holding it out. "Nobody ever asks. It is the other one, but thank you."
      strong: >-
        "The last one was sorry about my foot," says {npc}. "He was so sorry that he took the parcel to the coast,
        to spare it the sight."
    press:
      weak: >-
        {pc} says that it looks very swollen, and is told that that is the tobacco.
      strong: >-
        {pc} props the foot on the pack, and builds up the fire. "You are not to think of that hill. I should not
        sleep, knowing that you were on it."
    counter:
      weak: >-
        {npc} mutters that kindness has been the ruin of many a good smuggler, and asks to have the foot a little
        higher.
      strong: >-
        "You have good eyes," says {npc}, "and they have been to the parcel and back four times while you were
        pitying me."
    clinch: >-
      "I might peep at the label," says {pc}, with a candid look. "I should be ashamed to touch the seals. I am
      just about that honest, and I would not tell it to everybody."
    yield: >-
      "That is the very amount," says {npc}. "I have been looking for it all day. They are either saints or my
      relations."
    rebuff: >-
      "You have a good heart," says {npc}, "and I could not send it to that barn. If you really want to help a
      poor invalid, trade has been very slow."
    fail: >-
      {pc} has shown too much sympathy to draw back, and is soon holding one end of something while {npc}
      measures.
wealth:
  - open: >-
      {pc} glances at the parcel as at something left by a cat, and offers to drop it at the barn. It can hardly
      be worth stealing, to somebody who has several of everything.
    answer:
      weak: >-
        "It is worth a good deal," says {npc}, nettled. "Well, it is worth a good deal to the aunt."
      strong: >-
        "The rich are the worst," says {npc}. "How do you suppose that they got several?"
    press:
      weak: >-
        {pc} speaks of having a whole room at home for parcels, and of never having stolen any of them.
      strong: >-
        "I have people to acquire things," says {pc}. "If I took that, it would have to be catalogued, insured and
        dusted. I should be out of pocket by the spring."
    counter:
      weak: >-
        {npc} looks at the parcel, which has begun to seem rather shabby, and picks some fluff off the string.
      strong: >-
        "Then why do you want the errand?" says {npc}. "I never knew a fortune that was so anxious to walk to a
        barn."
    clinch: >-
      "Or keep it, and I shall send the aunt something better, in your name," says {pc}, yawning. "Would she like
      a farm? I only thought that it would be a stroll."
    yield: >-
      "No, no, it must be this," says {npc}. "I beg your pardon. I can see that it would be as safe with you as a
      turnip in a cathedral."
    rebuff: >-
      "I would not dream of sending a person of means on errands," says {npc}, putting the parcel behind {npc.him}
      and opening the pack. "Now, this is not for everybody."
    fail: >-
      {pc} cannot ask the price of anything without spoiling the effect, and is obliged to wave a hand at whatever
      is held up.
  - open: >-
      {pc} turns over the pedlar's stock with one finger, mentions owning the mill where the real ones are made,
      and supposes that the parcel may as well go with somebody who could not be tempted.
    answer:
      weak: >-
        "These are real," says {npc}. "They are real something. Which mill?"
      strong: >-
        "Then you will know what that lace costs by the yard," says {npc}, "and I should be interested to hear,
        because it is a bandage."
    press:
      weak: >-
        {pc} says that one does not go into the mill oneself, and that it may be a mill for something else.
      strong: >-
        "I never learned prices. It is so bad for the character," says {pc}. "I once left a ship somewhere, and
        did not go back for it, because it was raining."
    counter:
      weak: >-
        {npc}, who has gone back four miles for a cork, has never met anybody so vague about property, and is
        silent for a time out of respect.
      strong: >-
        "People with mills leave things about," says {npc}. "I can get a parcel stolen by anybody, but it takes
        real money to get it forgotten on a gate."
    clinch: >-
      "What could I get for it? Ten gold? Twenty?" says {pc}. "And then I should have to think what to do with
      twenty gold. Really, I would sooner deliver it."
    yield: >-
      {npc} has never heard money spoken of as a chore, and can detect no hunger in it anywhere. "It is the barn
      with no cows," says {npc}.
    rebuff: >-
      "You turned that over to look for the price," says {npc}. "It was very quick, but I live by it. Now, I have
      something here that is more in your range."
    fail: >-
      {pc} sets out to prove that nothing in the pack is beyond {pc.him}, and perceives too late that this is how
      it is done.
guile:
  - open: >-
      {pc} claims to have carried for all the best people, and refers {npc} to One-Eyed Meg, the Deacon, and both
      the Harbottles, none of whom ever lost a parcel.
    answer:
      weak: >-
        "Oh, the Harbottles," says {npc}, who does not like to seem out of things. "What did you take for them?"
      strong: >-
        "There are three Harbottles," says {npc}, "and Meg has two eyes. It is her husband who has the one. What
        did you carry?"
    press:
      weak: >-
        {pc} says that it was mostly things, and that they went to places, and that everybody was very pleased.
      strong: >-
        "I never discuss a client," says {pc}. "If I get a name wrong, it is on purpose. They told me that you
        would be sharp enough to understand."
    counter:
      weak: >-
        {npc} says that of course one does not go into details, and asks, carelessly, whether those people have
        much to say about pedlars.
      strong: >-
        "Then you will have the word," says {npc}. "Anybody who has carried for that lot has the word. I will
        wait."
    clinch: >-
      "Ask any of them, and they will swear that they never heard of me," says {pc}. "Every one. You cannot get a
      character like that without years of satisfaction."
    yield: >-
      {npc} reflects that nobody in the trade has ever so much as mentioned {pc}, and is deeply impressed.
    rebuff: >-
      "I am the Deacon," says {npc}. "It is a name that I use in the winter. I do not recall you, but I am sure
      that an old employee would like to support the firm."
    fail: >-
      {pc} says that the Deacon is looking very well, and takes a sudden interest in the pack, as the quickest way
      of changing the subject.
  - open: >-
      {pc} turns aside for a moment with a burnt stick, and produces a testimonial from a magistrate, stating that
      the bearer was questioned for three days about a parcel and said nothing.
    answer:
      weak: >-
        "That is a handsome thing to have," says {npc}, holding it upside down. "I only ever got a caution."
      strong: >-
        "It is still warm," says {npc}. "And he has spelt magistrate the way that I would."
    press:
      weak: >-
        {pc} explains that it is a copy, the original having been worn out by admirers.
      strong: >-
        "He wrote it in a temper, at the end of the third day," says {pc}. "That smear is where he wept. He said
        that he would know me again, and I said that he would not."
    counter:
      weak: >-
        {npc} says that anybody can be silent for a magistrate, but is smoothing out the creases with some
        reverence.
      strong: >-
        "And what was in that parcel?" says {npc}, very comfortably. "Just between ourselves. I like a story."
    clinch: >-
      {pc} takes back the paper and drops it in the fire. "What testimonial?" says {pc}. "I have never seen a
      magistrate. I do not know what you mean by a parcel."
    yield: >-
      "Beautiful," says {npc}, watching it burn. "You do not see that sort of training now. It is over the hill,
      and keep to the hedge."
    rebuff: >-
      "It comes to this, that you were caught," says {npc}. "With the parcel. I was hoping for somebody that the
      magistrates had not met. It should be tied up, a document like that. I have just the thing."
    fail: >-
      {pc} cannot now claim to be a forger without starting all over again, and is asked whether it is to be the
      blue or the pink.
