over: why nothing is being stamped
stands:
  - >-
    "No reason is being given," says Harbourmaster Pell. "It is not admitted that there is a reason. This window
    is about to be closed."
  - >-
    Harbourmaster Pell has both hands on the sash. "Enquiries about stamping are not being taken. It would be
    appreciated if the sill could be let go of."
pride:
  - open: >-
      "I do not discuss my affairs with a window," says {pc}. "Either I am told why nothing has been stamped, or
      you will fetch your superior."
    answer:
      weak: >-
        "The superior is not in," says Harbourmaster Pell. "He has been stepped out. It is not known that there is
        one."
      strong: >-
        "Superiors are applied for at the next window," says Harbourmaster Pell. He slides along his bench, opens
        it, and says, "Not today."
    press:
      weak: >-
        "Then I shall see whoever is nearly your superior," says {pc}, "or somebody of the same height."
      strong: >-
        "Somebody appointed you," says {pc}. "I shall have him out of bed, and he will stand where I am standing,
        and ask you to stamp something while he watches."
    counter:
      weak: >-
        "It is hoped that nobody need be woken," says Harbourmaster Pell. He has moved a ledger in front of the
        velvet stand, and it is not a big enough ledger.
      strong: >-
        "A complaint may certainly be made," says Harbourmaster Pell. "In triplicate. It cannot be received until
        it has been stamped."
    clinch: >-
      {pc} takes a chair from the waiting room, sets it before the window, and sits. "You may explain it to me, or
      to your superior, with me listening. I shall count to one."
    yield: >-
      "Not him," says Harbourmaster Pell. "Oh, not him. It was... A mistake was..." He lets go of the sash. "I did
      it," he says.
    rebuff: >-
      "The Harbourmaster's superior is the Harbourmaster, sitting as a board," says Harbourmaster Pell. He shuts
      his eyes briefly. "He has been consulted. I am upheld."
    fail: >-
      {pc} demands to appeal, is asked to mind {pc.his} fingers, and from mere habit of being obeyed about
      fingers, minds them.
  - open: >-
      {pc} looks over the official's head. "Run and tell the Harbourmaster that I am waiting to hear why his port
      has stopped. I do not deal with the boy who fills the inkwells."
    answer:
      weak: >-
        "But I am... That is, the Harbourmaster is being spoken to," says Harbourmaster Pell. It does not sound
        likely, even to him.
      strong: >-
        Harbourmaster Pell sees an opening. "He will be told," he says, and sinks out of sight, and rises again.
        "He is said to be out."
    press:
      weak: >-
        "Then fetch the other one," says {pc}. "The Harbour... whatever comes next. There must be one with a
        sash."
      strong: >-
        "I am glad that you are not he," says {pc}. "A Harbourmaster would have stamped those forms in a morning.
        I took you for something left here to keep the seat warm."
    counter:
      weak: >-
        "Twenty years have been given to this office," says Harbourmaster Pell, with a trembling lip. "A clock was
        very nearly presented."
      strong: >-
        "Contempt is quite usual at this window," says Harbourmaster Pell. "It is found restful. It is felt to be
        deserved, and no action is taken."
    clinch: >-
      "Enough. I shall go in and find the real one," says {pc}, lifting the flap of the counter, "and tell him
      that there is an impostor at his desk who cannot work a stamp."
    yield: >-
      "I am the real one!" cries Harbourmaster Pell. "I can work it beautifully! It is only that..." He has gone
      too far to get back, and knows it.
    rebuff: >-
      "The inkwells are all that is known about here," says Harbourmaster Pell, with deep relief. "The
      Harbourmaster will be given the message. The boy goes off duty now."
    fail: >-
      {pc}, having insisted that he is nobody, cannot very well insist that he stay.
allure:
  - open: >-
      {pc} leans on the sill. "Never mind my quittance. You look dreadfully tired. Whatever has stopped the
      stamping, you have been all alone with it, have you not?"
    answer:
      weak: >-
        "Tiredness is not being experienced," says Harbourmaster Pell, and his chin begins to go. "Sleep was had
        quite recently. Last month."
      strong: >-
        Harbourmaster Pell recoils as if from a flame. "Personal remarks are not accepted at this window," he
        says, and lowers it by a foot.
    press:
      weak: >-
        "There, there," says {pc}, and reaches in to pat his shoulder, but can only get as far as the ink pad.
      strong: >-
        "And you filled them all in, just the same," says {pc}, looking at the heaps. "Every one, in that
        beautiful hand. A bad man would have gone home."
    counter:
      weak: >-
        A drop falls on the top quittance. Harbourmaster Pell blots it, and says that the roof has been reported.
      strong: >-
        "Kindness was shown last week, by a lady," says Harbourmaster Pell, gripping the desk. "It was got
        through. It can be got through again."
    clinch: >-
      {pc} reaches under the sash, takes the hand that is curled round nothing, and holds it. "You poor man," says
      {pc}. "What used to go in there?"
    yield: >-
      Harbourmaster Pell makes a noise like a drain clearing. He lays his forehead on the blotter, and it is some
      time before there are any words in it.
    rebuff: >-
      Harbourmaster Pell feels himself going, and does the only thing that can save him. He puts his fingers in
      his ears and recites the table of mooring fees.
    fail: >-
      {pc} goes on being kind as far as vessels over ninety tons, but none of it is getting in, and he has found
      the sash with his elbow.
  - open: >-
      {pc} finds the office kettle, makes a cup of tea, and slides it under the window. "Drink that. Then you can
      tell me why nothing is stamped, or not, just as you like."
    answer:
      weak: >-
        "Gifts cannot be accepted," says Harbourmaster Pell. Both his hands have gone round it. "It is being held
        as evidence."
      strong: >-
        "That is the department's tea," says Harbourmaster Pell, "and it will have to be accounted for." He pushes
        it back with a ruler.
    press:
      weak: >-
        {pc} says that it may be a bit weak, and that there was no milk, and that the thing floating in it is
        probably only sealing wax.
      strong: >-
        "I put in two sugars," says {pc}. "I thought, nobody has asked that man how he takes it for nine days.
        They have only asked him for things."
    counter:
      weak: >-
        "Nothing has been made for me in nine years," says Harbourmaster Pell. His spectacles have steamed up, and
        he seems glad of the privacy.
      strong: >-
        "It is known what tea leads to," says Harbourmaster Pell. "It leads to talking. It will be left to get
        cold, and then it will be safe."
    clinch: >-
      {pc} asks nothing at all, but turns the cup so that the handle is towards him, and says, "I expect that
      anybody might have done it."
    yield: >-
      "They might!" says Harbourmaster Pell. "Oh, they might, might they not?" He takes one sip, and it goes
      through him like the sea through a dyke.
    rebuff: >-
      "Just as I like, it was said?" says Harbourmaster Pell. Nobody has ever given him the choice. "Then not," he
      says, with tears of gratitude. "Thank you. Oh, thank you."
    fail: >-
      {pc} cannot think how to take it back without spoiling the tea, and stands smiling while he reaches up for
      the sash.
wisdom:
  - open: >-
      {pc} asks why nothing is being stamped, hears that there is a shortage of ink, and points out that the
      notice about the shortage is written in it, and is still wet.
    answer:
      weak: >-
        "It is the pad that is short," says Harbourmaster Pell. "Ink was a slip of the tongue." He puts his elbow
        on the pad, and it squelches.
      strong: >-
        "That is writing ink," says Harbourmaster Pell. "Stamping ink is separately voted. The distinction is set
        out in a circular, which is out of print."
    press:
      weak: >-
        {pc} suggests that one ink is much like another, and is drawn into a discussion of oak galls from which it
        takes some time to get back.
      strong: >-
        "Your pad is wet too," says {pc}. "You have inked it fresh every morning, and there is not a dent in it.
        What is it waiting for?"
    counter:
      weak: >-
        "The pad is being rested," says Harbourmaster Pell. "Things are rested in rotation. Everything is being
        rested." He moves to hide the velvet stand.
      strong: >-
        "Readiness is maintained at all times," says Harbourmaster Pell. "It has never been held to commit the
        office to doing anything."
    clinch: >-
      "You have forms, ink, a pad and an arm," says {pc}. "It takes five things to stamp a quittance. Would you
      show me the fifth? Not that turnip on the velvet stand."
    yield: >-
      Harbourmaster Pell looks at the turnip, of which he had had such hopes. "It was thought that in a poor
      light," he says, and breaks down.
    rebuff: >-
      "The last of the ink was used on the notice," says Harbourmaster Pell. "That is how the shortage arose." He
      is as surprised as anyone to find that this holds water.
    fail: >-
      {pc} goes round the argument twice, looking for the way in, and it is perfectly circular. Meanwhile the gap
      under the sash has been getting narrower.
  - open: >-
      {pc} takes down the Harbourmaster's reasons for not stamping as he gives them, and reads them back. "It is a
      holiday, the office is too busy, and there is no demand. Which?"
    answer:
      weak: >-
        "All three are being experienced," says Harbourmaster Pell. "It is a very busy holiday. It is kept by not
        wanting anything."
      strong: >-
        "They are given in the alternative," says Harbourmaster Pell. "The applicant is invited to select
        whichever is found most discouraging."
    press:
      weak: >-
        {pc} asks what holiday, and is told Saint Osk's, and does not know enough about Saint Osk to go on.
      strong: >-
        "If it is a holiday, you should not be here," says {pc}. "If there is no demand, who are all these? A man
        with one good reason does not keep three."
    counter:
      weak: >-
        "There is also mice," says Harbourmaster Pell faintly. "Mice had been going to be mentioned."
      strong: >-
        "Further reasons are in preparation," says Harbourmaster Pell. "No opinion can be formed until the series
        is complete."
    clinch: >-
      "Each of those would stop you stamping a thousand," says {pc}. "None would stop you stamping one. Here is my
      cuff. Stamp that, and I shall go away for ever."
    yield: >-
      It is the best offer that Harbourmaster Pell has ever had. His right hand rises, and comes down on the cuff
      with nothing in it, and they both look at it.
    rebuff: >-
      "That is a record of official statements," says Harbourmaster Pell, "and must be handed in." He draws it
      through the gap, and files it. "No reasons are recalled."
    fail: >-
      {pc} tries to reconstruct the case from memory, and is told that it cannot be considered unless it is in
      writing.
