over: who is wanted on the old warrant
stands:
  - >-
    "Middling height, or otherwise," says {npc}, looking from the warrant to the traveller. "It is you to the
    life. I have waited eleven years, and I should like you to come quietly."
  - >-
    "I retire on Friday," says {npc}, "and I am not leaving this case open. Somebody is going to be the person in
    this warrant, and you are here."
wisdom:
  - open: >-
      {pc} asks to see the warrant, and points out that a description which fits everybody cannot be said to fit
      anybody in particular, such as the present traveller.
    answer:
      weak: >-
        "It does not fit everybody," says {npc}. "We had a man through last year who was neither arriving nor
        leaving. He was stuck."
      strong: >-
        "It has only to fit you," says {npc}. "If it fits others as well, that is a matter for my successor."
    press:
      weak: >-
        {pc} argues that "otherwise" is not strictly a height, and is stood against the gatepost, and found to be
        it.
      strong: >-
        "On this description you have let the wanted person through this gate some hundreds of times a day for
        eleven years," says {pc}. "Will that go in the report?"
    counter:
      weak: >-
        {npc} says that it has been a matter of waiting for the right moment, and that one does not like to rush a
        case.
      strong: >-
        "Everybody else who came through was a suspect," says {npc}. "I eliminated them, by letting them go. You
        are what is left."
    clinch: >-
      "What height are you, Sergeant?" asks {pc}. "And have you never been seen arriving here, or leaving? I
      believe that you have been at the scene every day."
    yield: >-
      {npc} reads the warrant through again, slowly, and goes grey. "It would mean the pension," says {npc}. "I do
      not think that this description is safe to act on."
    rebuff: >-
      "You have a fine grasp of the case," says {npc}. "Eleven years, and nobody else has taken such an interest.
      Now who would know so much about it, I ask myself?"
    fail: >-
      {pc} sees that every further objection will be taken down as inside knowledge, and has no other kind ready.
  - open: >-
      {pc} holds the warrant up to the light and goes through it clause by clause, asking what the crime was, who
      swore to it, and how a person can be guilty of a hole.
    answer:
      weak: >-
        "It was there when I had it new," says {npc}. "It began with a B, I think. Or that may have been gravy."
      strong: >-
        "The crime will come out at the trial," says {npc}. "That is what they are for. You need only bring
        yourself."
    press:
      weak: >-
        {pc} cites a famous case about a mouse and a title deed, and remembers half way through that it went the
        other way.
      strong: >-
        "The magistrate's name has gone too," says {pc}, "and the seal. What remains in force is the word
        'whereas', and I am willing to obey that."
    counter:
      weak: >-
        {npc} feels in the lining of {npc.his} hat, where some of the smaller pieces are kept, and brings out an
        "and".
      strong: >-
        "It wore away in my breast pocket, on duty," says {npc}. "That makes it fair wear and tear, and the law is
        what it was when issued."
    clinch: >-
      "The verb is missing as well," says {pc}. "It says that you are to something this person. It may be
      'reward'. Will you take that risk, out of your own pocket, so near to Friday?"
    yield: >-
      {npc} peers at the place. There is certainly room for "reward". "I do not think that you can be the party
      after all," says {npc}. "The party was more otherwise."
    rebuff: >-
      "Ah, but I have it by heart," says {npc}, and shuts both eyes, and recites all that is left, with a solemn
      pause for each hole. "And you did not deny any of the pauses."
    fail: >-
      {pc} asks to have the second pause again, and is told that it will be gone into at the proper time.
pride:
  - open: >-
      {pc} states {pc.his} name, in full, in a voice that comes back off the gatehouse, and adds that nobody
      bearing it has ever been middling in any respect.
    answer:
      weak: >-
        "It does say, or otherwise," says {npc}, who has come to attention without meaning to.
      strong: >-
        "There is no name on the warrant," says {npc}, licking a pencil. "It has been the one weak point. How do
        you spell that?"
    press:
      weak: >-
        {pc} says the name again, with more stress on the beginning. Somebody in the queue asks if that is the one
        who does the drains.
      strong: >-
        "When I am wanted, Sergeant, I am wanted by name," says {pc}, "on vellum, with a portrait. I do not answer
        to a thing that has been round somebody's lunch."
    counter:
      weak: >-
        {npc} smooths the warrant against one knee, and says that it was a lovely document when it was young.
      strong: >-
        "I always knew that it would be somebody out of the common," says {npc}. "No ordinary criminal could have
        kept ahead of me so long."
    clinch: >-
      "Your person was last seen," says {pc}. "Merely seen, and then mislaid for eleven years. Look at me,
      Sergeant. Had I been here, would the town have forgotten what I did?"
    yield: >-
      {npc} looks, and has to admit that there would have been a plaque. "No," says {npc} sadly. "Mine was more
      the sort that slips your mind."
    rebuff: >-
      "That is just the tone," says {npc}, breathing hard. "I always said that when we met you would draw yourself
      up, and tell me who you were. I have done it in front of the mirror."
    fail: >-
      {pc} demands to know whether the sergeant realises who this is, and is told, tenderly, "At last."
  - open: >-
      {pc} gives {pc.his} name and standing, once, and says that it is not available for closing cases with. The
      sergeant may find some lesser person to be guilty.
    answer:
      weak: >-
        "It would only be until Friday," says {npc}. "I would see that you had the dry cell."
      strong: >-
        "Everybody is somebody, on that side of the gate," says {npc}. "I have had two dukes and a prophet this
        week, and one of the dukes had hens up his coat."
    press:
      weak: >-
        {pc} offers to be vouched for by any of the best people in the town, and is unable, just then, to name
        one.
      strong: >-
        "You will stand up straight when you accuse me," says {pc}, "and you will give me your own name, and your
        captain's. I like to know whose pension I am discussing."
    counter:
      weak: >-
        {npc} does up a button, and says that nobody has been accused, exactly. It was more in the nature of a
        hope.
      strong: >-
        "Complain to whom you like," says {npc}. "It would take a week to have me dismissed, and I have only got
        till Friday."
    clinch: >-
      "Arrest me, then," says {pc}, holding out both wrists like a monarch being gloved. "There will be an
      inquiry. It will sit for years, and you will be kept on to attend it."
    yield: >-
      "Kept on?" says {npc}. There is a cottage waiting, and some bees. "No, I can see now that you are somebody
      quite different."
    rebuff: >-
      {npc} listens with respect, and writes something in the margin of the warrant. "Also known as," says {npc},
      and reads {pc}'s name back. "There. Now it fits like a glove."
    fail: >-
      {pc} has never been so exactly described in an official paper, and can hardly claim to be somebody else.
guile:
  - open: >-
      "Middling height?" cries {pc}. "Or otherwise? Why, I passed that very person not ten minutes ago. I remember
      thinking, there goes somebody who is either arriving or leaving."
    answer:
      weak: >-
        "No!" says {npc}, clutching {pc}'s sleeve. "Which way? How did they look? Have they aged?"
      strong: >-
        "That is what the last one said," says {npc}, "and I ran two miles, and when I got back he had gone as
        well."
    press:
      weak: >-
        {pc} supplies a red beard, and a limp, and then, getting warm, a parrot. None of these is in the warrant.
      strong: >-
        "There was nothing about the face that one could describe," says {pc}. "And the clothes were of a colour.
        I should know them anywhere."
    counter:
      weak: >-
        "That is the one," breathes {npc}. "That is just how I have always pictured it." The warrant trembles.
      strong: >-
        "Then you are the only living witness," says {npc}, "and I had better keep you somewhere safe. We have a
        room."
    clinch: >-
      {pc} lowers {pc.his} voice. "They asked me if the old sergeant had gone yet. They said that they would slip
      in behind some traveller, while you were busy making a mistake."
    yield: >-
      "The cunning of it," whispers {npc}. "And I nearly fell in. Stand aside, would you, and act naturally. Do
      not look round."
    rebuff: >-
      "On that road?" says {npc}. "I have been watching it for an hour, and there has been nobody on it but you.
      So if the person was there, I am much obliged for the identification."
    fail: >-
      {pc} goes back over the story for somebody else to have been, and finds that it had only the one character.
  - open: >-
      {pc} takes {npc} aside, and claims to be on the same case, for another town, and to have had the very person
      under observation all the way here.
    answer:
      weak: >-
        "Another town?" says {npc}. "They cannot have it. It is my case. I have had it since it was a pup."
      strong: >-
        "Then you will have a warrant of your own," says {npc}, "and I should enjoy comparing holes."
    press:
      weak: >-
        {pc} flashes a bit of paper, very briefly, but not so briefly that the sergeant cannot read "and two
        pillowcases".
      strong: >-
        "I want none of the credit," says {pc}. "We have all heard of you, where I come from. I was told that the
        collar must be yours, and I am only to point."
    counter:
      weak: >-
        {npc} turns pink, and asks what they say of the case in the other town, and whether it is in the nature of
        a legend.
      strong: >-
        "It is a funny thing," says {npc}, "but if I were the person, joining the hunt is just what I should do,
        about the eleventh year."
    clinch: >-
      "Now, when I scratch my nose," murmurs {pc}, "it will be somebody close behind me. But you must pass me
      through first, with a laugh, or they will smell a rat."
    yield: >-
      "Ha, ha," says {npc} loudly. "You are clearly not the one. On you go, innocent traveller." There follows an
      enormous wink.
    rebuff: >-
      "If you are a colleague," says {npc}, "you will know the sign." There is a pause. "There is no sign. But you
      tried three, and I call that consciousness of guilt."
    fail: >-
      {pc} slowly takes {pc.his} thumb off {pc.his} forehead. A number of guards have come out to watch, and one
      is holding a cake.
