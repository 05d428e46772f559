over: the iron box and the Marshal's debts
stands:
  - >-
    "The box stays with me, dear, and the war stays where it is," says Madam Corvane. "But do sit down. I don't
    believe you owe me anything yet, and we must put that right."
  - >-
    "Everything in that box falls due on the day the guns stop," says Madam Corvane, "so they are not going to. I
    have ordered wool for another seven years."
wisdom:
  - open: >-
      {pc} draws up a chair to the two stacks of account books, and announces an audit. It will go on until Madam
      Corvane gives up the iron box and the war, and it will be aloud.
    answer:
      weak: >-
        "There is no need for aloud, dear," says Madam Corvane. "They are only rough notes." Her needles have got
        out of step.
      strong: >-
        "Do, dear," says Madam Corvane. "Three auditors have started on those. One is in a home, and the other two
        work for me."
    press:
      weak: >-
        {pc} reads out a page with great severity, and it turns out to be a pattern for a bed jacket.
      strong: >-
        {pc} opens Snuff and Really at the same day, and reads a line from each in turn, like a duet. "And what,"
        says {pc}, "is Sundries, forty tons?"
    counter:
      weak: >-
        Madam Corvane says that she can explain every item, and asks if {pc} would mind not doing the voices.
      strong: >-
        "That is carried to the third set, dear," says Madam Corvane, "which is at my sister's. You can't make
        anything of those two without it."
    clinch: >-
      {pc} turns to the Marshal's page. "You have lent him money for powder that your other books swear you never
      sold. Either the debts are void, or the duty is owing. I shall now read out both."
    yield: >-
      "Don't," says Madam Corvane. "Not with the flap open." She has shrunk into her shawl, and she counts the
      stitches left on the needle, and there are not many.
    rebuff: >-
      "You have brought forward the date, dear, and added it in," says Madam Corvane, without looking. "It is
      easily done. Go back to the first volume, and I'll put the kettle on."
    fail: >-
      {pc} goes back, and gets a different answer, by which Madam Corvane is a charity. The rest of the findings
      are delivered in a mumble.
  - open: >-
      {pc} asks for a pencil, and undertakes to show Madam Corvane from her own books that the war is ruining her,
      and that she would do well to part with the iron box.
    answer:
      weak: >-
        "What nonsense," says Madam Corvane. "Which page?" She has never let anyone else hold the pencil, and she
        watches it like a wasp.
      strong: >-
        "I have made a profit every quarter for seven years, dear," says Madam Corvane. "But I should love to hear
        how it is done, being ruined."
    press:
      weak: >-
        {pc} points out that she is spending a great deal on cake.
      strong: >-
        "You pay for saltpetre in gold, and you are paid in the Marshal's notes," says {pc}. "You have them down
        at their face. What has he got, apart from the face?"
    counter:
      weak: >-
        Madam Corvane says that she can always fall back on the Marshal's medals, and then remembers that she has
        had those already.
      strong: >-
        "Whatever it all costs, the Marshal has an emperor, dear," says Madam Corvane, "and the emperor has
        taxpayers. I never lend to a man, only through him."
    clinch: >-
      {pc} rules a line. "No emperor is bound by debts run up after he signed a peace. Six years of that box is
      waste paper, and every day you stay, you buy more of it."
    yield: >-
      Madam Corvane takes the pencil and goes through it herself, twice. It is what she has always been afraid was
      in there. "I should like to stop now," she says.
    rebuff: >-
      "You have left out the insurance," says Madam Corvane. "If I am paid, I do nicely, and if I am not, I do
      rather better. But finish your little sum, dear, since you have started."
    fail: >-
      {pc} finishes it, since she is waiting, and it shows that she could afford a second war.
guile:
  - open: >-
      {pc} mentions, as a friend, that both armies have found out about her and are coming at dusk, together, with
      a rope. There might just be time to leave, if she did not stop for the iron box.
    answer:
      weak: >-
        "Nobody has said anything to me about a rope," says Madam Corvane. But she tilts her head, and the camp
        does seem very quiet.
      strong: >-
        "At dusk, dear?" says Madam Corvane. "It is the theatre tonight. And I supply the rope, and nobody has
        ordered any."
    press:
      weak: >-
        {pc} says that they are bringing their own, and that it may not be dusk exactly, but some time in the
        autumn.
      strong: >-
        "You would hardly be told," says {pc}. "Has nobody been unusually polite today? Has no one paid a small
        bill, so as to have it off his conscience?"
    counter:
      weak: >-
        Madam Corvane recalls that a major came in this morning to settle for some cigars. She had thought at the
        time that it was morbid.
      strong: >-
        "People who owe me money often plan to hang me, dear," says Madam Corvane. "It keeps them cheerful. Then
        they wonder who would give them credit afterwards."
    clinch: >-
      "Well, I dare say they won't use the rope," says {pc}. "The Oreteans were for something slower. They want to
      sit you on a drum, and have your accounts read out by a sergeant."
    yield: >-
      The colour leaves Madam Corvane's face, a row at a time. "Both sets?" she says. She looks at the slit in the
      canvas, and then at how much knitting there is to finish.
    rebuff: >-
      "I started that rumour, dear," says Madam Corvane. "I do it every year, to see who comes to warn me and what
      they want. You are the first to ask for the box. Do go on."
    fail: >-
      {pc} goes on, since there seems no way of stopping, and hears the mob grow smaller with every sentence.
  - open: >-
      {pc} lets slip that an Aprinian has found how to make gunpowder out of seawater, at a penny the ton. Anyone
      still in the trade next week, or holding a box of its debts, will be a beggar.
    answer:
      weak: >-
        "Seawater," says Madam Corvane. "It would be damp. Which Aprinian?" She has eleven wagons on the road, and
        {pc} can see her counting them.
      strong: >-
        "How interesting, dear," says Madam Corvane. "And you have come all this way to tell me, instead of
        selling short. What is his name?"
    press:
      weak: >-
        {pc} says that it is Professor something, and, looking round the tent, Stove.
      strong: >-
        "I oughtn't to have spoken," says {pc}, getting up. "I have sold all mine. Please forget it; the longer
        you stay in, the better for the rest of us."
    counter:
      weak: >-
        Madam Corvane asks {pc.him} not to hurry away, and who else has been told. She has knitted her thumb into
        the row.
      strong: >-
        "Then I shall buy the sea, dear," says Madam Corvane. "I have had my eye on it. But I think I shall wait
        until I have seen some go off."
    clinch: >-
      "And the creditors of a failed powder firm," says {pc}, "have the right to go through its books. They do it
      in the market place. Of course, if you had already retired, and held no paper..."
    yield: >-
      Madam Corvane has always known to the day when to get out of a thing, and she has a horrible feeling that it
      was yesterday. She feels down her chain for the key.
    rebuff: >-
      "I have let you run on, dear," says Madam Corvane, "but I bought that patent, and it doesn't work. I only
      keep it to frighten other people with. But you tell it very nicely."
    fail: >-
      {pc}, who had believed the thing to be {pc.his} own invention, is too shaken to do more than finish the
      sentence.
wealth:
  - open: >-
      {pc} asks Madam Corvane what she would take for the war as it stands, with the iron box, the goodwill and
      the stove, in the tone of one who buys such things most weeks.
    answer:
      weak: >-
        "It isn't on the market, dear," says Madam Corvane, "and only four people living could afford it." She has
        stopped knitting, in order to hear the figure.
      strong: >-
        "I know everybody who could afford it, dear," says Madam Corvane. "There are four, and I hold the mortgage
        on three. Which are you?"
    press:
      weak: >-
        {pc} claims to be a fifth, who has been abroad, and asks whether she would consider instalments.
      strong: >-
        "Those are the ones who have to be known," says {pc}. "At my level one pays not to be. I believe that I
        own your bank; I should have to ask."
    counter:
      weak: >-
        Madam Corvane recalls that her own bank changed hands in the spring, and that she never found out to whom.
        She gets out the better cups.
      strong: >-
        "Then you won't mind my asking for a reference," says Madam Corvane. "Just a line from anybody who has
        ever been paid by you."
    clinch: >-
      "Or I can set up next door," says {pc}, "and give the powder away, with a free spoon, for twenty years. I
      should hardly notice. Would you? Go now, and I may remember you in the accounts."
    yield: >-
      Madam Corvane has done that to a good many people herself, and knows just how it goes. She looks round the
      pavilion, like someone making sure that she has left nothing.
    rebuff: >-
      Madam Corvane names the figure. She does it quite softly, and it takes some time, and towards the end of it
      the stove seems to burn lower.
    fail: >-
      {pc} had not known that numbers went on so long, and says a few things about wanting to have the drains
      looked at first.
  - open: >-
      {pc} offers to take the Marshal's debts off her hands, box and all, as a trifle to round off a collection.
      {pc} has the debts of several kings already, but no marshal.
    answer:
      weak: >-
        "Which kings?" says Madam Corvane, a little jealously. She has only ever had the one, and he was deposed.
      strong: >-
        "I don't break up the set, dear," says Madam Corvane. "And collectors generally have somebody with them,
        to carry the money and say no."
    press:
      weak: >-
        {pc} names two kings, one of whom proves to be a public house.
      strong: >-
        "I don't collect them to be paid," says {pc}. "That is so like trade. I have them framed. I suppose you
        still need the income?"
    counter:
      weak: >-
        Madam Corvane says that she has never had much leisure for collecting, herself. It is many years since
        anyone made her feel like a shop.
      strong: >-
        "I keep my debts for the income, dear," says Madam Corvane. "It is vulgar of me. And I notice that the
        people who are above it are so often below it as well."
    clinch: >-
      {pc} peers at the box, and draws back. "Oh, it is only the one siege. I had been told that you were in a
      large way. Keep it, of course, if it is all you have."
    yield: >-
      "It is not all I have," says Madam Corvane, with two red spots in her cheeks. "I could give it away and
      never feel it." And then there is nothing for it but to show that she could.
    rebuff: >-
      "I made enquiries after our supper, dear," says Madam Corvane, and takes a very small piece of paper out of
      her bag. "This is what you are worth. I have rounded it up."
    fail: >-
      {pc} reads it, and it is correct. The remainder of the offer is made for form's sake, to the teapot.
