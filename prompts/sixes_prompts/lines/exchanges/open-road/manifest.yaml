over: the brother who is down as flax
stands:
  - >-
    "It is entered as flax," says {npc}, "and flax it remains, until I have an invoice. Meanwhile somebody owes
    for a week's storage, and I am wondering if it is you."
  - >-
    "I am very sorry for the family," says {npc}, "but I cannot have goods walking out of bond on their own
    say-so. We should have the tobacco trying it next."
wisdom:
  - open: >-
      {pc} asks for the book of regulations, and begins looking for the one under which a bale of flax, having
      asked to be let out, must be.
    answer:
      weak: >-
        "I do not think that there is one," says {npc}. "It has not come up. The hemp has always been very quiet."
      strong: >-
        "You want volume six," says {npc}. "It is in bond. It came in without an invoice."
    press:
      weak: >-
        {pc} finds a promising section on goods that make a noise, but it turns out to be about bagpipes, and
        doubles the duty.
      strong: >-
        "Here we are," says {pc}. "No flax may be kept in a shed if it is found to be warm, for fear of fire. Has
        anybody felt him?"
    counter:
      weak: >-
        {npc} admits that the flax was a little warm on Tuesday, and had a cough, and that there may be a section
        under which this ought to have been reported.
      strong: >-
        "That section applies to goods in bulk," says {npc}. "This is a single bale, and it has been given a
        blanket, which covers everything."
    clinch: >-
      "Goods that consume other goods are vermin, under rule ninety," says {pc}, "and must be put off the premises
      at once, at the officer's expense. What has he been living on?"
    yield: >-
      "The figs," says {npc} slowly. "It has had nearly a case of figs." A look of relief spreads over the
      official face. "Why, it is not allowed to be here at all."
    rebuff: >-
      "Only a party with an interest may consult the regulations," says {npc}. "Have you an interest in this flax?
      You have? Would you just say that again, while I find my pen?"
    fail: >-
      {pc} has said it before seeing where it leads, and watches it being blotted.
  - open: >-
      {pc} accepts that the brother is flax, and asks in that case by what authority the office has been feeding
      him, since the regulations allow no meals to vegetable fibre.
    answer:
      weak: >-
        "It is only a little soup," says {npc}. "I put it down as damping. It does get so low, about six."
      strong: >-
        "Goods must be kept in the condition in which they arrived," says {npc}. "It arrived having had lunch.
        Regulation twelve."
    press:
      weak: >-
        {pc} argues that flax has no sister, and is shown a ruling that linen may have a family, in the sense of a
        pattern.
      strong: >-
        "And he was entered at eleven stone," says {pc}. "If he is a pound less when the auditor weighs him, that
        is pilfering from bond, and you have had the only key."
    counter:
      weak: >-
        {npc} calls through the slats to ask whether the flax could manage a dumpling, and gets a short answer.
      strong: >-
        "I can stop the meals, if you prefer," says {npc}. "There is an allowance for natural wastage, and I
        should be in order until the spring."
    clinch: >-
      "Either he is flax, and you have misapplied a week's dinners," says {pc}, "or he is perishable, and must be
      cleared within seven days to the nearest relative. This is the seventh day."
    yield: >-
      "Perishable," says {npc}, turning it over. "It did say something of the kind itself. Yes. There is a form
      for perishable, and it does not need an invoice."
    rebuff: >-
      "You are quite right, the meals are irregular," says {npc}. "They will have to be charged to somebody. It is
      usually the first person who enquires about them."
    fail: >-
      {pc} looks for a regulation against this, and finds instead the one that requires it, with a worked example.
craft:
  - open: >-
      {pc} borrows a sheet of the office's own paper, retires behind a cask, and comes back with an invoice for
      one bale of flax, answering to the name of Ned.
    answer:
      weak: >-
        "That was quick," says {npc}. "They generally take a month. It is still wet, but I suppose that it has
        come by sea."
      strong: >-
        {npc} holds it to the light. "This is our watermark," says {npc}. "And shippers never spell so well."
    press:
      weak: >-
        {pc} takes it back and adds a seal, made of cheese rind, which the office cat follows along the counter
        with its eyes.
      strong: >-
        {pc} takes it back, and returns it with a ring from a wine glass, a wrong total, and a rude remark by a
        previous clerk. It now looks as if it had been round the world.
    counter:
      weak: >-
        {npc} says that it is certainly very like an invoice, and that it seems almost a pity to check it.
      strong: >-
        "It needs the counterfoil," says {npc}, "torn from the same book, so that the edges match. I have a glass
        for the edges."
    clinch: >-
      {pc} adds the last touch, a stamp cut from half a potato, slightly crooked and quite illegible, exactly like
      the stamp of the head office.
    yield: >-
      {npc} knows that smudge, and rises slightly from the stool. "This is all in order," says {npc}. "You cannot
      think how glad I am. It had started singing."
    rebuff: >-
      "This is beautifully made out," says {npc}. "Only you have left the buyer's name blank, and I cannot take it
      without. I shall just put yours."
    fail: >-
      {pc} reaches to take the paper back, but it has gone on to the spike. It is now an official document, and
      the shed is as firmly locked as before.
  - open: >-
      {pc} takes the brother's measurements through the slats, rules some columns, and starts drawing up an
      invoice so exact that no other bale in the world could be meant.
    answer:
      weak: >-
        "You have put 'beard, one'," says {npc}, reading upside down. "Is that usual, with flax? I suppose that it
        is a kind of fibre."
      strong: >-
        "It must agree with the manifest," says {npc}, "and the manifest says best Makean, combed. I would not
        call that combed."
    press:
      weak: >-
        {pc} blots the quantity, and in scraping it out makes it eleven bales, and is asked where the other ten
        are.
      strong: >-
        {pc} passes a comb through the slats, and meanwhile letters in the tare, the marks and the port of origin,
        in three different hands, one of them drunk.
    counter:
      weak: >-
        {npc} goes down the columns with a ruler, hoping to find nothing wrong, and for the first time in a week
        begins to hum.
      strong: >-
        "It is dated today," says {npc}, "and the goods came a week ago. I could overlook a brother, but I cannot
        overlook a date."
    clinch: >-
      {pc} smokes the sheet over the lamp, folds it small, sits on it, and then discovers it, with a cry, down the
      back of the officer's own desk.
    yield: >-
      "It must have been there all the time," says {npc}, crimson. "Oh, the poor flax. I hope that nothing need be
      said about this upstairs."
    rebuff: >-
      {npc} reads it through with admiration. "Nobody could know so much about a bale," says {npc}, "except its
      owner. We have been hoping that you would come forward."
    fail: >-
      {pc} disclaims the flax, but the description is in {pc.his} writing, down to the mole, and a second ledger
      is being got down.
allure:
  - open: >-
      {pc} folds {pc.his} arms on the desk, and asks, not as a member of the public, what it has been like for the
      officer, locking up each night with the flax calling goodbye.
    answer:
      weak: >-
        "One tries not to get attached," says {npc}. "It asks after my chest. None of the other goods have ever
        done that."
      strong: >-
        "Personal remarks at the next window," says {npc}, pointing to one that has been bricked up.
    press:
      weak: >-
        {pc} says that the officer has kind eyes, and is told that they are the property of the service during
        working hours.
      strong: >-
        "You have been leaving the lamp for him," says {pc}. "And somebody has put a draughts board by the slats.
        I do not think that you believe in that manifest at all."
    counter:
      weak: >-
        {npc} admits to a game of draughts with it now and then, though it is a poor player, even for flax, and
        has to stop and rearrange the pens.
      strong: >-
        "If I once let myself think that it was a brother," says {npc}, "I should have kept a man in a shed for a
        week. I could not bear that. So you see that it has to be flax."
    clinch: >-
      "You did not go into the customs to be like this," says {pc} softly. "They will sell him on Monday, to be
      soaked and beaten, and made into napkins. And you will wonder, at every meal."
    yield: >-
      {npc} takes off the official cap, and looks into it. "I could find that it had been damaged by water," says
      {npc}, and, as a tear falls on the manifest, "There."
    rebuff: >-
      "It is so good to find someone who cares about it," says {npc}, pressing {pc}'s hand. "It has had nobody to
      be responsible for it. Just there, and your initials."
    fail: >-
      {pc} has signed, in the warmth of the moment, with the pen that was somehow in the handshake. The officer's
      eyes are wet, and the shed is still locked.
  - open: >-
      {pc} asks the officer's first name, and whether there were any brothers at home, and goes on to wonder,
      smiling, if one of them ever fell asleep somewhere silly.
    answer:
      weak: >-
        "There was Alfred," says {npc}, before thinking. "He once went to Hai in a carpet. But that was a private
        matter."
      strong: >-
        "I was an only child," says {npc}, "and I had a little desk. I used to make the cat declare things."
    press:
      weak: >-
        {pc} says that all men are brothers, really, and is asked whether that means that there are more of them
        in the flax.
      strong: >-
        "And somebody let you off something, once," says {pc}. "Somebody behind a desk, who need not have. I can
        always tell; it leaves a sort of light."
    counter:
      weak: >-
        {npc} remembers being let off once, over some plums, by a man with a moustache, and gazes for a while at
        the wall.
      strong: >-
        "I have a heart," says {npc}. "It is at home, with my other things. If I brought it here I should never
        get anything stamped."
    clinch: >-
      {pc} leads the officer gently over to the slats. "Just say hello to him. By his name. You need not do
      anything else."
    yield: >-
      "Hello, Ned," says {npc}, and it is all over. One cannot go on storing somebody after that. There is a sound
      of keys.
    rebuff: >-
      "You have made me feel quite one of the family," says {npc}, "and I shall treat you as one. The sister has
      no money, so it is a comfort to have another relative to put down."
    fail: >-
      {pc} explains that it was only a manner of speaking, with a smile that is entered in the column for
      distinguishing marks.
