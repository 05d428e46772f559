over: the address that the letter has gone to
stands:
  - >-
    "I shall not tell you where it has gone," says {npc}. "I shall not tell anybody. I am going to sea, where
    there is no post."
  - >-
    "Please go away," says {npc}, from under the blotter. "It is my disgrace, and I should like to be left alone
    with it until the tide."
allure:
  - open: >-
      {pc} comes round to the inside of the booth, sits down on the ink box, and says that it could have happened
      to anybody, and that it might help just to say the address aloud.
    answer:
      weak: >-
        "It could not," says {npc}, sniffing. "Could it? They were very similar covers."
      strong: >-
        "It has not happened to anybody," says {npc}. "I have looked in the history of the profession. I am the
        first."
    press:
      weak: >-
        {pc} says that they will all laugh about it one day, and that, in fact, the part about the furniture is
        rather good already.
      strong: >-
        "Only somebody who cared about letters would feel it so," says {pc}. "A bad scribe would be at dinner. I
        expect that it was a beautiful proposal."
    counter:
      weak: >-
        {npc} says that the proposal was much the better letter. There was a passage about a swan that had come
        out rather well, and is wasted on the Revenue.
      strong: >-
        "Do not be kind," says {npc}. "If you are kind I shall tell you, and then you will go there, and there
        will be two people who know what I am."
    clinch: >-
      {pc} wipes a smear of ink from the scribe's cheek. "You have carried this all by yourself for a whole hour.
      Let me have just the street, and I shall carry it from here."
    yield: >-
      {npc} lays {npc.his} head on the offered shoulder, and, after some preliminary noises, begins to be
      intelligible.
    rebuff: >-
      "You are so good," says {npc}, "and I am so unworthy of it. I had been thinking of the coasting trade, but I
      see now that it must be whales."
    fail: >-
      {pc} offers another soothing word, and sees it go in like a harpoon. The scribe is already feeling overhead
      for the shutter.
  - open: >-
      {pc} confides, with a rueful smile, a far worse blunder of {pc.his} own, invented for the purpose, and waits
      for the scribe to feel able to mention a mere address in return.
    answer:
      weak: >-
        "You never," says {npc}, lifting a blotched face. "To a bishop? And what did you do?"
      strong: >-
        "But you are not a professional," says {npc}. "Nobody had paid you two coppers, and trusted you."
    press:
      weak: >-
        {pc} says that it all blew over in nine or ten years, and that some of the family are now speaking.
      strong: >-
        "And I have always thought," says {pc}, "that if only one friendly stranger had offered to run after it, I
        should have blessed that person all my life."
    counter:
      weak: >-
        {npc} says that it is a pity that nobody ever does run after these things in time, and then looks slowly
        at the visitor's legs.
      strong: >-
        "And here you are, wandering the roads," says {npc}, "with no home, and mud on you. So one does have to go
        away. I thought so."
    clinch: >-
      "There, now you know my worst," says {pc}, "and I have never told it to another soul. It would be a little
      unfriendly to keep yours."
    yield: >-
      {npc} has been brought up to answer every communication. "Yours of even date to hand," says {npc}, gulping,
      and leans close to whisper.
    rebuff: >-
      "That is the saddest thing that I ever heard," says {npc}. "And you have had to live with it. No, I could
      not add my burden to yours. Do you know if one takes a pillow, on a ship?"
    fail: >-
      {pc} admits to having made it up, and the scribe says that it is noble of {pc.him} to pretend so, and goes
      on packing.
pride:
  - open: >-
      "Stand up," says {pc}. "Blow your nose. I am taking charge of this affair, and you will give me the address,
      in a clear voice, by the time that I have counted three."
    answer:
      weak: >-
        {npc} is on {npc.his} feet, and has blown, before remembering to be in despair. "It is no use," says
        {npc}, but at attention.
      strong: >-
        "Yes, shout at me," says {npc} gratefully. "It is what I deserve. There will be a lot of that at sea."
    press:
      weak: >-
        {pc} counts two, and two and a half, and is aware of not having thought what happens afterwards.
      strong: >-
        "I did not ask how you felt," says {pc}. "You may be ashamed tomorrow, from nine until noon. At present
        there is a lady about to be dunned, and I do not permit it."
    counter:
      weak: >-
        {npc} begins, "It is the house with," and claps both hands over the rest.
      strong: >-
        "You cannot do anything to me that I am not going to do myself," says {npc}. "I have put down for a berth
        next to the bilge."
    clinch: >-
      "From this moment it is my mistake," says {pc}. "I have taken it over. You are merely a clerk who knows
      where I sent my letter, and I am waiting."
    yield: >-
      A look of wonderful peace comes over {npc}. "That was very careless of you," says {npc}. "If you hurry, you
      may still be in time."
    rebuff: >-
      "Aye aye," says {npc}, and bursts into tears. "You see? It comes naturally. I was never meant for anything
      but to be ordered up a mast."
    fail: >-
      {pc} commands the scribe to stop crying, and then to come out from under the desk, and is obeyed in neither.
  - open: >-
      {pc} raps on the counter, and announces that no letter has ever yet been delivered against {pc.his} wishes.
      The scribe will be good enough to say where this one imagines that it is going.
    answer:
      weak: >-
        "Are you somebody at the post office?" asks {npc}, with a gleam of hope. "You have the manner."
      strong: >-
        "It has had half an hour's start," says {npc}, "and it is with the quick boy. I do not think that it will
        have heard of you."
    press:
      weak: >-
        {pc} says that doors open at {pc.his} approach, and leans on the flap of the counter, which does.
      strong: >-
        "You, at sea?" says {pc}. "You would be sick on the gangplank. You will stay at your post, like a scribe,
        and leave the running to those who are born to it."
    counter:
      weak: >-
        {npc} says that there is no call to be so grand about it, but sits a little straighter, and moves the
        sailor's hat off the inkwell.
      strong: >-
        "It is easy for you," says {npc}. "You have obviously never been wrong in your life. You are the last
        person that I could tell."
    clinch: >-
      {pc} holds out one hand, palm upward, and looks the other way, with an air of never having had to hold it
      out twice. "The address. In your best round hand."
    yield: >-
      {npc}'s pen, which has taken dictation for twenty years, is in the ink before its owner can do anything
      about it.
    rebuff: >-
      "To think that a person like you should have had to hear of it," says {npc}, shrinking. "It only wanted
      that. I shall have to change my name as well."
    fail: >-
      {pc} unbends a little, and then a good deal, but has made too great an impression, and the scribe will not
      look up again.
wisdom:
  - open: >-
      {pc} sets out the two courses. The scribe may go to sea, and the letter will arrive; or may name the house,
      and it may not. Only one of these involves weevils.
    answer:
      weak: >-
        "I had not thought about the weevils," says {npc}. "Are there a great many? I had been thinking more of
        the sunsets."
      strong: >-
        "There is a third," says {npc}. "I name the house, you arrive too late, and I go to sea having been
        laughed at."
    press:
      weak: >-
        {pc} divides the second course into four heads, with a proviso, and the letter meanwhile gets two streets
        further.
      strong: >-
        "At present one person knows of it," says {pc}. "When the seal is broken it will be the lady, the
        customer, and everyone that either has ever met. You are keeping the secret in the worst possible way."
    counter:
      weak: >-
        {npc} works out on a scrap of paper who will know, if the letter arrives, and gets the whole town by
        Thursday.
      strong: >-
        "Whatever happens, I shall not be here," says {npc}. "That is the great merit of the sea. It is a long way
        from people who are right."
    clinch: >-
      "And what do you suppose that they do, on a ship, with the only person who can write?" asks {pc}. "You will
      be doing the whole crew's letters home. In a gale. With the covers blowing about."
    yield: >-
      {npc} sees it, all too clearly: sixty sweethearts, in every port. "Anything but that," says {npc}. "Have you
      a good memory for directions?"
    rebuff: >-
      "If I tell you, I shall have betrayed a client's confidence," says {npc}, "and that will be two things. At
      present it is only one. You must see that, as a logician."
    fail: >-
      {pc} does see it, and while looking for the flaw hears the scribe's stool being put up on the desk.
  - open: >-
      {pc} reasons that the lady will either refuse the customer, or pay him, and that he will be round at the
      booth in either case, unless somebody is told where to head the letter off.
    answer:
      weak: >-
        "He is a very mild man," says {npc}. "He is a butcher, but he is mild with it."
      strong: >-
        "He will find it shut," says {npc}. "I have been through all this. It is how I arrived at the sea."
    press:
      weak: >-
        {pc} adds that she may, of course, be delighted, since some people like firmness, and finds that this is
        an argument for doing nothing.
      strong: >-
        "A mistake is not made until it is read," says {pc}. "Until then it is only some ink, going for a walk.
        You are repenting of a thing that has not happened."
    counter:
      weak: >-
        {npc} supposes that it has not strictly happened yet, and looks at the market clock, to see how long it
        has left to not happen in.
      strong: >-
        "The other letter has been read already," says {npc}. "Whatever you do, a customer of mine has still asked
        the Collector of Taxes to name the day."
    clinch: >-
      "Tell me, and at the worst you go to sea an hour later," says {pc}. "The sea will be there. It is the only
      party in this business that is in no hurry."
    yield: >-
      {npc} looks for something that would be lost by it, and cannot find anything, even after going through the
      drawer. "I suppose that there will be other ships," says {npc}.
    rebuff: >-
      "You have made it all so clear," says {npc}. "I had only seen one way for it to be dreadful, and there are
      two. Thank you. I shall not wait for the tide."
    fail: >-
      {pc} tries to put the alternatives back as they were, but they will not go, and the scribe has begun looking
      for some string.
