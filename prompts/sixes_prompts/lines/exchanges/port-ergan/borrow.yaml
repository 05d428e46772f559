over: one quittance, stamped with the stolen seal
stands:
  - >-
    "I cannot stamp you a quittance, dear," says Mother Anstice. "You are lot forty-one. I have written you in
    ink, and it would spoil the page."
  - >-
    Mother Anstice keeps one hand on the seal while she pours. "This is for bills of sale, dear. There is one here
    for you, and that is all the paper you will be needing."
craft:
  - open: >-
      {pc} needs ten seconds alone with the seal, and while admiring the sampler, ties the end of Mother Anstice's
      wool to the bell pull of the street door.
    answer:
      weak: >-
        Mother Anstice draws up some wool, and a bell rings. "Now who can that be?" she says. She half rises, and
        looks at the seal, and hovers.
      strong: >-
        A bell rings in the passage. "They can wait, dear," says Mother Anstice, not stirring. "People who come
        here have nowhere else to go."
    press:
      weak: >-
        {pc} helps the wool along with one foot, and the bell gives a small, cracked cough, like nobody at all.
      strong: >-
        {pc} takes a turn of the wool round the rocker of her chair. The bell now rings whenever she moves, like a
        whole shipload of orphans.
    counter:
      weak: >-
        "It might be a whole family," says Mother Anstice longingly. "And they might try the chapel, if nobody
        goes."
      strong: >-
        "How odd that they only ring when I am knitting," says Mother Anstice. She stops, and it stops. She does
        one stitch.
    clinch: >-
      {pc} hooks a loop over the door knocker's wire as well, and leans back. It sounds as though a dozen
      friendless travellers were giving up and going away.
    yield: >-
      It is more than Mother Anstice can bear. "Coming, dears!" she calls, and runs. The seal is left beside the
      ink pad, and {pc} has a form under it before the door has swung to.
    rebuff: >-
      Mother Anstice feels the drag on her wool, as a spider would. She winds in, without looking up, until she
      comes to the knot. "A granny, dear," she says, and bites it off.
    fail: >-
      {pc} is left standing by the sampler with a blank quittance up one sleeve, and has to go on admiring it.
  - open: >-
      {pc} offers to mend the fire, and gives the damper a quiet half turn. The soup is on the other side of that
      chimney, and Mother Anstice can hardly take the seal to see to it.
    answer:
      weak: >-
        Mother Anstice lifts her nose. "Is that my peas?" she says. "They have never caught before." She stamps
        the next bill crooked.
      strong: >-
        "It always smokes when the wind is off the hulk, dear," says Mother Anstice, and opens the window behind
        her without leaving her chair.
    press:
      weak: >-
        {pc} gives the damper another turn, and it comes off, and has to be held behind {pc.his} back, where it is
        very hot.
      strong: >-
        {pc} wedges the flue with the toasting fork, so that the whole draught goes under the cauldron. Through
        the wall comes the sound of a lid beginning to walk.
    counter:
      weak: >-
        "It will be all right for a minute," says Mother Anstice, gripping the table. "It is only nine gallons. It
        was to have done until Friday."
      strong: >-
        "A little burning hides the taste of the other thing, dear," says Mother Anstice. "I often let it." She
        inks the seal again.
    clinch: >-
      {pc} plies the bellows, and there is a long wet hiss from next door. A green tide comes in under the wall.
      "Waste not," reads {pc}, from the sampler.
    yield: >-
      Mother Anstice gives a cry, and is out of the room with a cloth in each hand. It is the first time tonight
      that neither has had the seal in it. {pc} steps to the table.
    rebuff: >-
      "I had better go and look," says Mother Anstice. She drops the seal into her apron pocket, goes, and comes
      back. "Somebody had been at the damper, dear."
    fail: >-
      {pc} has had a full minute alone with the ink pad, and has nothing to show for it but a black thumb.
power:
  - open: >-
      "One quittance, and I shall stamp it myself," says {pc}, and reaches across the teacups, and takes hold of
      the seal with Mother Anstice's hand still on it.
    answer:
      weak: >-
        "You would not hurt an old woman, dear," says Mother Anstice. She is sliding towards the table, chair and
        all.
      strong: >-
        Mother Anstice has been stirring nine gallons of peas daily for nineteen years. Her wrist does not move at
        all. "Yes, dear?" she says.
    press:
      weak: >-
        {pc} tugs, and gets the tea cosy, which she had somehow introduced into the affair.
      strong: >-
        {pc} plants a knee on the table and peels back her fingers, one at a time, like somebody shelling a prawn.
    counter:
      weak: >-
        "After all I have done for you," says Mother Anstice, whose grip is beginning to go. "I gave you the good
        cup."
      strong: >-
        Mother Anstice lets go suddenly, catches it with her other hand, and sits on it. "Now we shall have to be
        very ungentle, shall we not?" she says.
    clinch: >-
      {pc} stops trying to separate them, and lifts the seal with Mother Anstice attached, and swings the whole
      arrangement over the ink pad and on towards a blank form.
    yield: >-
      "I am not angry, dear," says Mother Anstice, with her slippers some way off the carpet. "If it must be done,
      at least do it straight. Left a little."
    rebuff: >-
      Mother Anstice bears down, and the seal descends on the back of {pc}'s other hand with all her weight behind
      it. She rocks it, to get a clear impression.
    fail: >-
      {pc} lets go, and retires to the other side of the table with a hand that is now lawful, but cannot be
      closed.
  - open: >-
      {pc} pushes the second cup aside and stands up. "I am going to have that seal for as long as it takes to
      stamp one paper. You may be under the table or behind it."
    answer:
      weak: >-
        "There is no need to loom, dear," says Mother Anstice. She gets round to the far side of the table with
        the seal, but it costs her a slipper.
      strong: >-
        Mother Anstice drops the seal into her knitting bag, and the handles over her arm, and puts the table
        between them with a turn of speed that suggests practice.
    press:
      weak: >-
        {pc} goes round to the left, and so does she, and after three circuits they are both where they began, and
        the tea is slopped.
      strong: >-
        {pc} leans across the table, gets a fistful of shawl, and starts bringing her in hand over hand, like a
        cod.
    counter:
      weak: >-
        "I shall scream, dear," says Mother Anstice, and then remembers what is pinned up on the walls, and who
        might come.
      strong: >-
        Mother Anstice gets in under {pc}'s arm and takes hold of an ear, in a grip perfected on generations of
        the poor.
    clinch: >-
      {pc} picks her up by the elbows, sets her on the top shelf with the annual reports, and draws the seal out
      of her keeping like a cork.
    yield: >-
      "Just the one, then, dear," says Mother Anstice, who does not care for heights. "And do not press too hard.
      It is a new pad."
    rebuff: >-
      "Behind the table, I think, dear," says Mother Anstice, and shoves. The edge of it takes {pc} just under the
      ribs, and the strongbox is just behind the knees.
    fail: >-
      {pc} sits down, without any wind, in the chair that was put out for the purpose. She draws the table
      straight again.
wealth:
  - open: >-
      "What will I fetch? Eleven gold?" says {pc}. "I spend that on candles. Stamp me a quittance, and you have a
      rich acquaintance. Sell me, and you have eleven gold."
    answer:
      weak: >-
        "It is twenty-two with the stamp, dear," says Mother Anstice. "Is that wax candles?" She has moved the
        better biscuits forward.
      strong: >-
        "I have a great many rich acquaintances, dear," says Mother Anstice. "They send me their old hats. I have
        always done better out of the poor."
    press:
      weak: >-
        "I am thought very generous," says {pc}. "I once gave a man a horse. Or most of one; there was a
        syndicate."
      strong: >-
        "I subscribe to things," says {pc}. "I never ask what. There is a home for lighthouse keepers that has
        been getting two hundred a year from me since it fell into the sea."
    counter:
      weak: >-
        "And you do not go into things much, dear?" says Mother Anstice. It is all that she has ever wanted in a
        human being.
      strong: >-
        "Then your people will buy you back, dear," says Mother Anstice, "and I shall have it that way, without
        the wait."
    clinch: >-
      "My bankers pay on my signature," says {pc}, "and flotsam cannot sign. At dawn it all goes to a cousin, who
      gives nothing to anybody. You are about to boil a hen that lays."
    yield: >-
      Mother Anstice glances up at the sampler, and it says what it always says. She sighs, draws a clean form
      towards her, and breathes on the seal.
    rebuff: >-
      "I go through all the coats, dear, it is only habit," says Mother Anstice. "I did yours as you came in. I
      think we will stay with the eleven gold."
    fail: >-
      {pc} says that real money is never carried about, and she agrees that it certainly is not.
  - open: >-
      {pc} glances over the map of the slave markets. "I have houses in most of these. It will be so awkward,
      being put up for sale among my own tenants. You had better stamp me a quittance."
    answer:
      weak: >-
        "In most of them, dear?" says Mother Anstice. She puts on her other glasses. "Not in the one with the red
        pin?"
      strong: >-
        "Then you will be among friends, dear," says Mother Anstice. "I do like to place people near home. Which
        street?"
    press:
      weak: >-
        "Mine is generally the big house in the main street," says {pc}. "With the trees. It is next to the other
        big house."
      strong: >-
        "I rather think I own the market at the red pin," says {pc}. "The building, and the block. My steward
        would know me at once, and he would want to know who had consigned me."
    counter:
      weak: >-
        "We have always been so happy with those markets," says Mother Anstice. "They give us the shady side." Her
        cup rattles a little.
      strong: >-
        "Nobody looks like a landlord after three weeks in a hold, dear," says Mother Anstice. "I have sent out
        several, and heard nothing."
    clinch: >-
      "At large, I am somebody who never looks at the rents," says {pc}. "Sold, I buy myself before lunch, and
      double them. What would that do to you, over a year?"
    yield: >-
      Mother Anstice works it out on the back of lot nine, and then, being a realist, crosses something off a
      list. "You were never really suitable, dear," she says.
    rebuff: >-
      "The markets are on the other half, dear," says Mother Anstice. "Those are reefs. You have been looking at
      the sea all this time. It must be very damp for the tenants."
    fail: >-
      {pc} says that they are largely houseboats, and accepts a biscuit.
