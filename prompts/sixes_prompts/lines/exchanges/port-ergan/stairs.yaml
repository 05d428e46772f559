over: getting past the Dowager's chair
stands:
  - >-
    "Nobody is going upstairs," says the Dowager Quenn. "I have had the chair put here on purpose. You will stay
    and be talked to; I have used up all the others."
  - >-
    "Stairs? I cannot hear a word about stairs," says the Dowager Quenn. "Sit on that stool. I have been without a
    listener since the soup."
guile:
  - open: >-
      {pc} bends to the Dowager's ear. "I must get up those stairs before the poor woman is moved. You did know
      that Lord Ombrey has a wife? He keeps her in the collection, catalogued."
    answer:
      weak: >-
        "A what?" says the Dowager Quenn. "A wife? Nonsense, I should have been told." Her fan has stopped.
        "Catalogued under what?"
      strong: >-
        "A knife?" says the Dowager Quenn. "He has dozens. Say it again, louder. No, again. There, it sounds
        rather silly now, does it not?"
    press:
      weak: >-
        "A wife," says {pc}, much louder, as the band stops. "Or a sort of fiancée. It may be only a bust."
      strong: >-
        "A wife," says {pc}, lower still. "She is under Ceramics. He married her because she was the last of her
        family. Why do you suppose he always wears gloves?"
    counter:
      weak: >-
        "He did order two eggs on Sunday," breathes the Dowager Quenn. "And I have always wondered about those
        gloves of his."
      strong: >-
        "It is a good beginning," says the Dowager Quenn. "You shall stay here and tell it to me all evening, with
        the names."
    clinch: >-
      "I have said too much," says {pc}. "And it will be only a rumour, unless somebody gets up there and sees
      her. I suppose the other ladies will have it by breakfast."
    yield: >-
      "They shall have it from me!" says the Dowager Quenn. "What are you standing there for? Notice what she has
      on." She raps for her footmen.
    rebuff: >-
      "Wait. I started that one," says the Dowager Quenn. "In the spring. It was an aunt when it left me. Sit
      down, and I shall show you how a story is told."
    fail: >-
      {pc} is hooked behind the knee by an ebony stick, and finds that there was a stool there all along.
  - open: >-
      "I only want to go up because I cannot bear to watch," says {pc}. "That shepherdess and that harlequin,
      behind the palm. And she his own tax collector! But you cannot see it from the stairs."
    answer:
      weak: >-
        "I can see everything from here," says the Dowager Quenn, leaning out until her diamonds swing. "Which
        palm? There is a pillar in the way."
      strong: >-
        "The shepherdess is my niece," says the Dowager Quenn, "and has never done anything interesting in her
        life. I have had her watched."
    press:
      weak: >-
        "It may be some other shepherdess," says {pc}. "They are holding hands, or it may be a plate."
      strong: >-
        "That is not who you think, under the bonnet," says {pc}. "They changed costumes during the fish. He has
        just given her a key, and she has wept on it."
    counter:
      weak: >-
        "At a supper!" says the Dowager Quenn. "Oh, who put that pillar there? What are they doing now?"
      strong: >-
        "You have a good view, evidently," says the Dowager Quenn. "Then you may stand just there and describe it
        to me until carriages."
    clinch: >-
      {pc} glances at the palm, gasps, and looks away. "No. I cannot repeat that. And to think that it could all
      be seen from a foot to your left."
    yield: >-
      The Dowager Quenn bears it for as long as flesh can. "Bearers!" she cries. "Where are my bearers? Quickly,
      before they stop!"
    rebuff: >-
      The Dowager Quenn opens a small mirror on a long handle, and has a look behind the palm. "A bucket," she
      says. "You poor thing, you have never known any real scandal. I have."
    fail: >-
      {pc} says that they must just have left, but she has taken a grip of {pc.his} sleeve, and is settling her
      shawls for a long journey.
wealth:
  - open: >-
      {pc} admires the Dowager's diamonds. "So sensible, to wear the small ones in a crowd. Might I get by? I am
      told that there is something upstairs I have not got."
    answer:
      weak: >-
        "Small?" says the Dowager Quenn, who is never deaf to that word. "These were my third husband. He was
        considered enormous."
      strong: >-
        "These are the ones I sleep in," says the Dowager Quenn. "I do not see yours at all. Are they so very
        small, or have you been robbed?"
    press:
      weak: >-
        "My own diamonds are being washed," says {pc}. "There are a good many. It takes a woman all Monday."
      strong: >-
        "I had to give up wearing diamonds," says {pc}. "Ships were steering by them. We use them now for the
        drive, where it gets muddy."
    counter:
      weak: >-
        "I have a ruby at home that has killed nine people," says the Dowager Quenn, but she has drawn her shawl
        across the necklace.
      strong: >-
        "I own the street that your bank is in," says the Dowager Quenn, "whichever it is. Go on. I have not had a
        good game of this for years."
    clinch: >-
      "And all from only four husbands," says {pc} warmly. "I do admire people who have had to work. Let me stay
      beside you, so that everybody can compare us."
    yield: >-
      The Dowager Quenn has not been the second richest person on a staircase in fifty years, and does not mean to
      be seen at it. She says that {pc} is wanted upstairs.
    rebuff: >-
      The Dowager Quenn lifts her left hand, with the help of her right, and names what each ring would buy. The
      little finger is this house. "Now yours," she says.
    fail: >-
      {pc} puts both hands behind {pc.his} back, and asks, from a mere wish to change the subject, how she came by
      the emerald.
  - open: >-
      {pc} asks to be let up the stairs, to get away from all these poor people. "You and I must be the only two
      here who do not know what we are worth."
    answer:
      weak: >-
        "I know to a farthing," says the Dowager Quenn, and sees too late that it was the wrong thing to know.
        "Roughly," she adds.
      strong: >-
        "I have not known since my first widowhood," says the Dowager Quenn. "Two clerks have died finding out.
        How many have you lost?"
    press:
      weak: >-
        "I keep several clerks to look into mine," says {pc}. "One has a nasty cough. Another has had to get
        spectacles."
      strong: >-
        "We did once send an expedition to find out what I had," says {pc}. "It got as far as the mines, and found
        a province that we had been collecting rent from by mistake. They have asked to stay."
    counter:
      weak: >-
        The Dowager Quenn says that she has a very large lake. She says it again, but it does not get any larger.
      strong: >-
        "I knew your grandmother, I think," says the Dowager Quenn. "Or somebody with those ears. She did our
        sheets."
    clinch: >-
      "Is that chair yours?" says {pc}. "Do not get up. I shall simply have another staircase put in beside it. My
      people can be here in an hour, with the marble."
    yield: >-
      "With hammering?" says the Dowager Quenn. "I should not hear a thing all night." She looks at {pc} with the
      respect of one great power for another, and signs to a footman.
    rebuff: >-
      "You are right about these people," says the Dowager Quenn. "We must keep together. You shall sit by me, and
      I shall tell you where my fortune came from. It came in four instalments."
    fail: >-
      {pc}, having declared that there is nobody else in the room fit to talk to, is not well placed to go and
      talk to them.
greed:
  - open: >-
      "You want a listener and I want the stairs," says {pc}. "I will hear one husband, in summary, for right of
      way. That is my opening offer."
    answer:
      weak: >-
        "One?" says the Dowager Quenn. "They are a set. I could not possibly break them up. Which one?"
      strong: >-
        "All four, with the illnesses," says the Dowager Quenn, "and you may then go up as far as the landing. I
        have been bargained with by undertakers."
    press:
      weak: >-
        {pc} goes up to two husbands and a lawsuit, and realises that she had only been pausing for breath.
      strong: >-
        "There is no demand for your husbands," says {pc}. "Everybody in this room has had them twice. I am the
        only fresh ear in the house, and I am going up by the minute."
    counter:
      weak: >-
        "I could leave out the voyages," says the Dowager Quenn. "And the first one is very short. He was hardly
        there."
      strong: >-
        "What? I cannot hear you," says the Dowager Quenn. It is remarkable how it comes on whenever the figure is
        too low.
    clinch: >-
      "Now it is half a husband," says {pc}. "Now it is last words only, and I want a cushion. In a moment I shall
      begin telling you about my own operation."
    yield: >-
      "Last words, then, you brigand," says the Dowager Quenn. "They were 'Is she still talking?'" She has not
      enjoyed a negotiation so much since the will.
    rebuff: >-
      "I accept your opening offer," says the Dowager Quenn suddenly. "One husband, and I choose which, and you go
      up when I have finished. You did not say how long a summary was."
    fail: >-
      {pc} goes back over the terms, and they are just as she says. The Dowager takes a lozenge.
  - open: >-
      {pc} points out that the Dowager has the best staircase in the house, and is getting nothing by it. "Let me
      through free, and I will show you how to make it pay."
    answer:
      weak: >-
        "Pay?" says the Dowager Quenn. "I do not need money." She has turned her better ear, however. "Pay how
        much?"
      strong: >-
        "I am getting you by it," says the Dowager Quenn. "And I never buy advice unseen. Tell me first, and I
        shall say if it was worth a staircase."
    press:
      weak: >-
        {pc} says that it is a sort of toll, and then, since that was the whole idea, that there is a good deal
        more to it.
      strong: >-
        "It would not pay in money," says {pc}. "There are sixty people here with something to hide, and the only
        mirror is on that landing. I should want a third of the takings."
    counter:
      weak: >-
        "You could have a tenth," says the Dowager Quenn, before she can stop herself. "Not that I am interested."
      strong: >-
        "If there is a trade in it, you are my first customer," says the Dowager Quenn, "and I should be a fool to
        begin by giving credit."
    clinch: >-
      "One secret a head, going up, and two to come down," says {pc}. "But nobody queues at a gate that has never
      been seen to open. You need a sample. I will waive my commission."
    yield: >-
      The Dowager Quenn looks round at sixty people as a farmer looks at wheat. "Two to come down," she says. "Oh,
      that is wicked. Very well, you are the sample."
    rebuff: >-
      "My second husband had a scheme like that," says the Dowager Quenn. "It is how I come to have his money. You
      had better hear what happened to him before you go on."
    fail: >-
      {pc}, who cannot hear of money changing hands without wanting to know how, says "What did happen?" and knows
      at once that it was fatal.
