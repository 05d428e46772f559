over: the price of supper and the fireside
stands:
  - >-
    "Supper and the fire are what it says on the board," says {npc}, with the chalk ready, "and I should be quick,
    because I can hear it turning to hail."
  - >-
    "You are welcome to the fair-weather price on any fair day," says {npc}. "Tonight there is sleet, and somebody
    has to pay for it."
greed:
  - open: >-
      {pc} offers the fair-weather price for supper and the fireside, and points out that nobody else is coming
      ten miles through that to bid against it.
    answer:
      weak: >-
        "There might be a coach," says {npc}, listening. It is a shutter.
      strong: >-
        "And you are not going ten miles through it to find another offer," says {npc}. "I can bear an empty seat.
        I am sitting indoors."
    press:
      weak: >-
        {pc} threatens to sleep in the ditch, and is told the rate for the ditch.
      strong: >-
        "That mutton is cooked, and that log is burning, whether I am here or not," says {pc}. "Tomorrow one is
        hash and the other is ash. I am offering you something for them."
    counter:
      weak: >-
        {npc} says that there is a good deal of call for that seat, looks round for some of it, and takes off a
        penny with a wet thumb.
      strong: >-
        "I need not sell tonight," says {npc}. "That joint was hash on Monday, and it has come round to mutton
        again. That will be another penny for the doormat."
    clinch: >-
      {pc} opens the door, and stands in it. "I shall think it over from here. I make it a log a minute that you
      are losing, and I am a slow thinker."
    yield: >-
      {npc} watches the warmth going out across the moor unpaid for, and cries, "Summer prices! Shut it!"
    rebuff: >-
      {npc} says nothing, but opens the shutter beside {pc}'s ear by about an inch, and lifts the lid of the pot.
    fail: >-
      {pc} goes on haggling, but through chattering teeth, and each offer is higher than the last. {npc} can
      hardly chalk fast enough.
  - open: >-
      {pc} goes down the chalked board item by item, and offers to take the supper and the fire without the sleet,
      which {pc} did not order and has plenty of already.
    answer:
      weak: >-
        "It comes with it," says {npc}. "It is a set meal. I suppose that I could do you a smaller portion."
      strong: >-
        "You have brought in about a quart on your coat," says {npc}. "Guests who bring their own are charged
        corkage."
    press:
      weak: >-
        {pc} offers to go and wring {pc.his} coat out in the yard, and on returning is found to have brought in
        more.
      strong: >-
        "We are both in the trade," says {pc}. "You value sleet at two silver a head. I have a hatful here, fresh,
        and I shall take supper in exchange."
    counter:
      weak: >-
        {npc} says that the house has its own supplier and cannot allow for other people's sleet, but cannot very
        well say that the stuff is worthless.
      strong: >-
        "It is not the sleet that I sell, it is the stopping of it," says {npc}, and points to the roof. "Have you
        brought one of those?"
    clinch: >-
      "If the price follows the weather, it is the weather where I eat," says {pc}. "By that fire it is warm, dry
      and settled. Or will you tell the room that your roof lets in?"
    yield: >-
      The room has looked up from its plates. {npc} declares that it is always June in this house, and is obliged
      to reach for the duster.
    rebuff: >-
      "Have it without the sleet, then," says {npc}, and rubs it out. "Now, that leaves the wind, the dark, and
      the time of year. I had been throwing those in."
    fail: >-
      {pc} asks to have the sleet back, but that offer has closed, and somebody else has been edging towards the
      fire.
allure:
  - open: >-
      {pc} shakes off the sleet, smiles round at a very glum room, and suggests that a house with such company at
      its fireside could afford to charge that company the fair-weather price.
    answer:
      weak: >-
        "We do not go in for company," says {npc}. "We go in for travellers." But two of them have already sat up.
      strong: >-
        "They cannot leave," says {npc}. "Why should I pay to have them enjoy it?"
    press:
      weak: >-
        {pc} strikes up a song with a chorus, and has the chorus to {pc.himself}.
      strong: >-
        "Miserable people make one pint last," says {pc}, and within five minutes has a drover telling his life
        story and a curate calling for punch.
    counter:
      weak: >-
        {npc} says that entertainment has never been asked for here, and is annoyed to find that one foot has been
        tapping.
      strong: >-
        "You have taken their minds off the cold," says {npc}, "and the cold is what I make my living by. You are
        undercutting me."
    clinch: >-
      {pc} sighs, wishes everybody a good night by name, and turns bravely to the door. A groan goes up from the
      whole room, and several people put down their mugs.
    yield: >-
      "Nobody is going anywhere," says {npc}, with an eye on the mugs. "I see that I misread the sky. It is a
      lovely evening, for one."
    rebuff: >-
      "You do brighten the place," says {npc}. "It is a better class of house already. I shall have to put the
      prices up."
    fail: >-
      {pc} protests, delightfully, and sees that every charming word is going on the board.
  - open: >-
      {pc} leans on the counter, wet and radiant, and tells {npc} that the whole road talks of this fireside, and
      of its keeper. It would be a pity to spoil such a meeting with winter prices.
    answer:
      weak: >-
        "What do they say?" says {npc}, who has only ever heard what they say on leaving.
      strong: >-
        "I know what the road says," says {npc}. "Some of it is cut in the gatepost. People get very fond of me at
        about this temperature."
    press:
      weak: >-
        {pc} says that people speak of a certain rugged consistency, and that the sign is beautifully lettered.
      strong: >-
        "They grumble, but they do not see it," says {pc}. "One light in ten miles, and one person who gets up
        every day and keeps it burning. Does anybody ever ask you to sit by it?"
    counter:
      weak: >-
        {npc} is not used to being spoken well of, and mentions, turning the chalk over and over, not having sat
        by that fire in nine years, on account of the expense.
      strong: >-
        "Compliments are not taken here," says {npc}. "They will not go in the till. You are dripping on the
        counter, very prettily."
    clinch: >-
      {pc} takes the chalk gently out of {npc}'s fingers, draws a small sun at the top of the board, and gives it
      {npc}'s own nose and smile.
    yield: >-
      {npc} looks at it for some time. "I cannot very well rub that out," says {npc} gruffly, "and the prices have
      to agree with the board."
    rebuff: >-
      "That has warmed me right through," says {npc}. "So you will know what it is worth, on a night like this,
      and will not grudge paying for the same."
    fail: >-
      {pc} keeps the smile up for a little longer, but it is beginning to ice over, and the talk descends to
      figures.
wealth:
  - open: >-
      {pc} does not glance at the board, but taps a beam, and asks what {npc} would take for the whole inn. A
      purchaser would of course expect to try the supper and the fire at cost.
    answer:
      weak: >-
        "The whole inn?" says {npc}. "With the sign?" The chalk has snapped.
      strong: >-
        "Four thousand, tonight," says {npc}. "It is nine hundred in August. I get a good many purchasers when it
        sleets."
    press:
      weak: >-
        {pc} says that money is no object, and asks whether there would be anything off for the damp.
      strong: >-
        "Settle the figure with my steward," says {pc}. "I should keep it for changing horses. Would you stay on,
        or shall I have you pensioned?"
    counter:
      weak: >-
        {npc} tries not to ask how soon the money could be had, and dusts the counter in front of {pc} with a
        sleeve.
      strong: >-
        "It is usual to leave a deposit," says {npc}. "It comes, as it happens, to just the price of supper in bad
        weather."
    clinch: >-
      "No, on reflection it would be cheaper to build," says {pc}. "Just opposite, with a portico, and free soup.
      You would have to repaint your sign."
    yield: >-
      {npc} sees "One of two roofs for ten miles", and turns grey, and begs that nothing be decided until {pc} has
      sat down and been looked after.
    rebuff: >-
      "It is a pleasure to meet somebody to whom money is nothing," says {npc}. "I shall not embarrass you with
      the ordinary board. I have another, for the gentry."
    fail: >-
      {pc} is forced to explain that the fortune is of a kind that minds very much about three silver, and the
      explanation takes time.
  - open: >-
      {pc} asks idly whether the inn is freehold, and what it would come to with the ten miles on each side. It
      seems simpler than discussing the price of one seat by the fire.
    answer:
      weak: >-
        "Nobody has ever wanted the ten miles," says {npc}, awed. "They are mostly bog."
      strong: >-
        "People who can buy twenty miles of road do not usually walk up it," says {npc}, "with a sack over their
        heads."
    press:
      weak: >-
        {pc} says that the coach is following, with the deeds in it, and looks out of the window for longer than
        is wise.
      strong: >-
        "I like to go over a property on foot," says {pc}. "I should have the road paved, naturally. People would
        get past here in an hour, and never need to stop."
    counter:
      weak: >-
        {npc}, who has put a great many Sundays into the potholes on that road, asks whether a new owner would be
        thinking of improvements.
      strong: >-
        "If you buy, I shall be your tenant, and you will owe me a new roof," says {npc}. "Until the papers are
        signed, it is sleeting."
    clinch: >-
      "The price would go by your books, at twenty years' takings," says {pc}, "and my people would have the books
      from the tax office. Or I might forget it all, over a reasonable supper."
    yield: >-
      {npc} keeps two sets of books and does not want either of them admired. The duster passes over the board
      like a spring morning.
    rebuff: >-
      "You may have it for a thousand," says {npc}, and lays the key on the counter. "There. Or, if you have not
      that about you, it is three silver."
    fail: >-
      {pc} looks at the key for some time, and then asks whether the three silver includes bread. {npc} glances at
      the window.
