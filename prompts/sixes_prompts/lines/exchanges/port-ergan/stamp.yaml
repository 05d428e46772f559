over: a signature on the quittance
stands:
  - >-
    "The seal is to be returned first," says Harbourmaster Pell, who cannot take his eyes off it. "Signing will
    then be considered. It is the order in which things are done."
  - >-
    Harbourmaster Pell clutches the pad to his nightshirt. "No quittance can be signed while the seal is being
    held by the public. It is asked that it be given here. Please."
greed:
  - open: >-
      "I have a seal and no signature, and you have a signature and no seal," says {pc}. "Mine is the rarer. Sign
      my quittance, and we can discuss your seeing it sometimes."
    answer:
      weak: >-
        "Official property cannot be bargained over," says Harbourmaster Pell. "How often is meant by sometimes?"
      strong: >-
        "One is no use without the other," says Harbourmaster Pell, "and only one of us is being sold at dawn. It
        is regretted that this has been noticed."
    press:
      weak: >-
        "You could have it on alternate Sundays," says {pc}, "and you would pay for its keep," and sees from his
        face that the keep was one thing too many.
      strong: >-
        "At dawn I am sold with whatever is in my pockets," says {pc}. "It will go abroad as part of the lot. I
        dare say they will crack nuts with it."
    counter:
      weak: >-
        "It would not be properly looked after," says Harbourmaster Pell. "It has a very delicate rim." His right
        hand has started making small stamping movements.
      strong: >-
        "It was understood that it would be brought back," says Harbourmaster Pell. "The first quittance off the
        pad was named. The price is not being raised after delivery."
    clinch: >-
      "My last offer," says {pc}. "You sign, and you may ink it, and put your hand over mine while it comes down.
      Or I ask the brass founder what he gives by the pound."
    yield: >-
      "The inking would be done by me?" says Harbourmaster Pell. "Right to the edges?" He has signed before he has
      finished asking.
    rebuff: >-
      "It has been done without for nine days," says Harbourmaster Pell, trembling all over. "It can be done
      without until dawn. It is wondered whether the same can be said."
    fail: >-
      {pc} looks at the sky, and comes down to a half share, and then to weekends. It is fatal to be the one who
      looks at the sky.
  - open: >-
      {pc} presents an account for recovering the Harbour Seal: one hill, climbed; one lord, got round; wear and
      tear. "I keep the goods until it is paid. A signature would do on account."
    answer:
      weak: >-
        "There is no fund for this," says Harbourmaster Pell, reading down it. "Is it so much, for a lord? It had
        not been realised."
      strong: >-
        "Claims are paid on surrender of the article," says Harbourmaster Pell, who is on his own ground, "and are
        submitted in triplicate. This is a cuff."
    press:
      weak: >-
        {pc} adds an item for the presenting of the account, and another for the pencil, and begins to lose the
        sympathy of the square.
      strong: >-
        "This is a salvage port," says {pc}, "and I am the salvor. By your own rules I am owed a third of the
        value. What is the value of everything being lawful?"
    counter:
      weak: >-
        "It is mounting up so," says Harbourmaster Pell. "It would have to be explained to somebody." He sits down
        on the step of the bell.
      strong: >-
        "Claims are made by persons," says Harbourmaster Pell. "The applicant will not be one until the quittance
        has been signed. It is a difficulty that is often met with."
    clinch: >-
      "Or I can send it to the town council," says {pc}, "with a note of where the seal was, and why. Storage is
      by the minute. Your name on one form, and I stop the clock."
    yield: >-
      "Let it be stopped," says Harbourmaster Pell. "Oh, let it be stopped." He signs on his knee, and holds the
      form out flat, with his face turned away.
    rebuff: >-
      "The account is approved in full," says Harbourmaster Pell, "and will be paid in the usual way, in about
      four years. Nothing is ever given on account. It upsets the books."
    fail: >-
      {pc} has been agreed with, and can find no way of haggling upwards from that. The pad is still blank.
guile:
  - open: >-
      "Of course you shall have the seal," says {pc}. "I only need a receipt. Just sign here, at the bottom; I
      have folded the top over, to keep the dew off."
    answer:
      weak: >-
        "A receipt is quite proper," says Harbourmaster Pell, looking only at the seal. "It is a familiar sort of
        paper, somehow."
      strong: >-
        "That is one of my own quittances," says Harbourmaster Pell. "It would be known in the dark. It would be
        known by the smell."
    press:
      weak: >-
        "All these forms are very similar," says {pc}. "I expect they have the same printer. There is no need to
        unfold it, it is only more of the same."
      strong: >-
        "It was the only paper to hand," says {pc}. "We are using it as a receipt. Surely you would not take
        delivery of public property with nothing in writing?"
    counter:
      weak: >-
        "There ought certainly to be something in writing," says Harbourmaster Pell, and shivers in his
        nightshirt. The pen has come out, and is circling.
      strong: >-
        "Receipts are signed after the goods are received," says Harbourmaster Pell. "It is where the name comes
        from."
    clinch: >-
      {pc} lets the seal slip, catches it an inch above the cobbles, and says, "Quickly, sign, I cannot hold it
      much longer, it is so slippery."
    yield: >-
      Harbourmaster Pell screams, and signs. He is holding out both hands for the seal when he sees the paper
      being unfolded, and laid flat, and aimed at.
    rebuff: >-
      Harbourmaster Pell unfolds it. He cannot help it; he has never been able to leave a crease in a form. "It
      cannot be made to do as a receipt," he says, more in sorrow. "It has a heading."
    fail: >-
      {pc} suggests that it might be folded up again, and is looked at, and has no other piece of paper.
  - open: >-
      {pc} holds the seal just out of reach. "I can give this only to the Harbourmaster, and you are a man in a
      nightshirt. Could I see a specimen of your signature? On that pad will do."
    answer:
      weak: >-
        "But I am known," says Harbourmaster Pell. "I was spoken to. Through a window." He looks down at himself,
        and is shaken.
      strong: >-
        "Identity is established by the Harbour Office," says Harbourmaster Pell, "and I am hereby establishing
        it. No specimen is called for."
    press:
      weak: >-
        "You looked taller behind glass," says {pc}. "And there are a great many people about tonight in
        nightshirts, claiming things."
      strong: >-
        "That is just what an impostor would say," says {pc}. "The real Pell has a famous signature, with a loop.
        I was told that it could not be imitated."
    counter:
      weak: >-
        "The signature would settle it," says Harbourmaster Pell. "It has been admired. There are two loops." He
        is tracing it on the air.
      strong: >-
        "A specimen can be given on the back of the hand," says Harbourmaster Pell. "It is not seen why it should
        be on a quittance, on the dotted line."
    clinch: >-
      "No, I thought not," says {pc}, putting the seal away. "You could never do it in that little space at the
      bottom, under my name. I shall go and look for the real one."
    yield: >-
      "It can be done in half that!" cries Harbourmaster Pell, and does it, with loops. He has even blotted it
      before he begins to wonder.
    rebuff: >-
      Harbourmaster Pell signs at once, beautifully, and then from twenty years' habit writes SPECIMEN across it,
      and VOID, and tears off the corner.
    fail: >-
      {pc} asks if he could do another, without the trimmings, and sees understanding come slowly up his face like
      the dawn.
