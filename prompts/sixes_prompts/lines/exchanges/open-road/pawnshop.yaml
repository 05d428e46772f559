over: the fiddle in the window
stands:
  - >-
    "The fiddle comes out when the money comes in," says {npc}, "and the money comes in when the fiddle comes out.
    I think that it is the prettiest case that I have ever had."
  - >-
    "It stays in the window," says {npc}. "I am happy to talk about it for as long as you like. Talking is on the
    tariff, under Sundries."
greed:
  - open: >-
      {pc} points out that a fiddle in a window earns nothing, whereas a fiddle at a wedding comes back at
      midnight with the whole loan and the interest. Does the broker dislike money?
    answer:
      weak: >-
        "I am very fond of it," says {npc}, stung. "It is only that I was enjoying the situation."
      strong: >-
        "It earns a copper a day, just lying there," says {npc}. "If it is redeemed, that stops. You are asking me
        to kill the cow."
    press:
      weak: >-
        {pc} adds that there would very likely be cake, and that some of it might be brought back in a napkin.
      strong: >-
        "A fiddler who cannot play will never pay you a copper," says {pc}. "One who can will be paid, and drink
        it, and pawn the thing again on Monday. You might have this pleasure every week."
    counter:
      weak: >-
        {npc} says that it is not all a matter of profit, and looks round quickly, in case the shop has heard.
      strong: >-
        "If it stays, it is forfeit at the month's end, and I sell it," says {npc}. "I have had an enquiry from a
        man who wants something to keep bees in."
    clinch: >-
      {pc} does the sum on the counter, both ways, with the dusting and the rent of the window put in, and
      underlines the difference. "That is what your joke has cost you since breakfast."
    yield: >-
      {npc} looks at the figure, and the smile goes out like a candle. "Nothing is as funny as that," says {npc},
      and gets out the steps.
    rebuff: >-
      "And what do you get?" asks {npc}. "Half? Then there is half a fee going spare, and I do not see why it
      should be you. Let us discuss your half."
    fail: >-
      {pc} defends it hotly, point by point, and is some way into the discussion before noticing that the
      sandglass has been turned.
  - open: >-
      {pc} invites the broker to consider a wedding: eighty guests, all in hired finery, dancing until they are
      ruined. Without a fiddle they will go home early, and solvent.
    answer:
      weak: >-
        "I had not looked at it as a crop," says {npc}. "Eighty, you say? With watches?"
      strong: >-
        "I have the bride's father's bed upstairs already," says {npc}. "There is nothing more to be got out of
        that wedding but the spoons."
    press:
      weak: >-
        {pc} puts the takings at a thousand gold, and, seeing this doubted, comes down at once to eleven silver.
      strong: >-
        "It is the third reel that does it," says {pc}. "That is when they send out for more wine, and somebody
        offers to fight. You would have a queue by morning."
    counter:
      weak: >-
        {npc} glances at the shelves, where there is a good deal of room, and moistens {npc.his} lips.
      strong: >-
        "They will drink more if there is no music," says {npc}. "I have made a study of it. The best of all is a
        speech."
    clinch: >-
      "And the fiddle can go with your ticket on it," says {pc}, "dangling from the scroll, with the address.
      Under their noses, all night. Other shops would pay for that."
    yield: >-
      "It would be a large ticket," says {npc} slowly. "It might have the opening hours." And {npc} is already
      looking for the window key.
    rebuff: >-
      "That is a valuable idea," says {npc}, "and I shall hire them a drum, which I happen to have. Now, you have
      been using my counter to do business on."
    fail: >-
      {pc} has shown the broker a profit, and it has no fiddle in it. There seems to be a small form to sign,
      merely to say that the talk took place.
wealth:
  - open: >-
      {pc} offers to stand surety for the fiddle until morning, in the tone of one who has stood surety for
      fleets, and has never been asked to show anything.
    answer:
      weak: >-
        "It is very handsome of you," says {npc}. "I do not think that I have had the pleasure of lending you
        money."
      strong: >-
        "With pleasure," says {npc}. "And who is to stand surety for you? I could put you in the window, but you
        would not draw."
    press:
      weak: >-
        {pc} refers the broker to any bank in the capital, and, as a pen is picked up, to any but that one.
      strong: >-
        "What is it in for?" asks {pc}, and, on being told, "No, the whole sum. Oh, that is the whole sum. I beg
        your pardon; I thought that it was the ticket number."
    counter:
      weak: >-
        {npc} says that it is a small shop, but very sound, and moves a stuffed pike to hide a crack in the wall.
      strong: >-
        "If you are so well provided," says {npc}, "you could simply pay it. I have noticed that it is never the
        small sums that people guarantee."
    clinch: >-
      "I do not carry money, it spoils the hang," says {pc}. "But if the fiddle is not back by breakfast, you may
      say that I am in your debt. Think what you could borrow on that."
    yield: >-
      {npc} thinks, and is a little dazzled. It would be almost a pity if the fiddle did come back. "Your word is
      ample," says {npc}.
    rebuff: >-
      {npc} screws a glass into one eye and goes over the guarantor, seam by seam. "I could allow four silver on
      the whole," says {npc}, "if the boots are included."
    fail: >-
      {pc} says that it was not an offer, but the broker has begun writing a ticket, and it is hard to stop people
      when they are so quick.
  - open: >-
      {pc} strolls round the shop, asks the price of all of it, and says that while the matter is being thought
      over the fiddle may as well go out on approval, under {pc.his} name.
    answer:
      weak: >-
        "All of it?" says {npc}. "With the pike? Nobody has ever asked about the pike."
      strong: >-
        "Nothing goes out on approval," says {npc}. "I have never approved of anything. What name would that be?"
    press:
      weak: >-
        {pc} picks up a vase, to show how little it would matter if it broke, and then has a bad moment catching
        it.
      strong: >-
        "I have a wing that wants filling," says {pc}, "and I like things that other people have been sorry to
        lose. Have you more in the cellar? I should send carts."
    counter:
      weak: >-
        {npc} begins dusting things, rapidly, with a cuff, and mentions that there is a harmonium.
      strong: >-
        "You looked at the price on that kettle," says {npc}, "and your lips moved. I have been watching people
        not afford things for thirty years."
    clinch: >-
      "But if you cannot trust me with one fiddle for one night," says {pc}, drawing on an imaginary glove, "I
      could not be comfortable about the rest. Is there not another shop, by the bridge?"
    yield: >-
      "That is not a shop, it is a den," says {npc}, already half into the window. "Will you have the bow as well?
      There is no charge for the bow."
    rebuff: >-
      "I shall be glad to reserve the stock," says {npc}. "It is usual to leave something, as a token. Anything
      will do. That will do. Thank you."
    fail: >-
      {pc} had only been holding it, and, being so very rich, cannot well ask for it back. The fiddle has not been
      mentioned for some time.
allure:
  - open: >-
      {pc} leans on the counter, and asks softly what they played at the broker's own wedding, or at the one that
      there might have been, and whether tonight's bride is to have nothing.
    answer:
      weak: >-
        "That is neither here nor there," says {npc}. "It was a thing called The Miller's Goat. It is a long time
        ago."
      strong: >-
        "I had the band's instruments in pledge at the time," says {npc}. "It was very quiet, and I have always
        looked back on it with pleasure."
    press:
      weak: >-
        {pc} hums something tender, at a venture, and it turns out to be what the bailiffs whistle.
      strong: >-
        "I think that you were a dancer," says {pc}. "It is the way that you go up the steps. I think that people
        used to stop and watch."
    counter:
      weak: >-
        {npc} admits to having danced once, but only the polka, and it was a different sort of floor in those
        days. Under the counter, a foot has started.
      strong: >-
        "People are always looking for my soft spot," says {npc}. "I had one, and I got a very good price for it."
    clinch: >-
      {pc} reaches into the window and plucks one string, and lets it die away among the unredeemed clocks.
      "Somebody will remember tonight for fifty years. It might be you that they have to thank."
    yield: >-
      {npc} stands quite still until the note has gone. "It wants playing," says {npc} hoarsely. "It is bad for
      them, not being played. It is purely a matter of upkeep."
    rebuff: >-
      "That was lovely," says {npc}, wiping an eye. "I do enjoy a good appeal. I had a widow in yesterday who was
      nearly as fine, and I did not give her anything either."
    fail: >-
      {pc} has been holding the broker's hand, and on getting {pc.his} own back has a feeling that there is less
      on it.
  - open: >-
      {pc} laughs with the broker over the fiddler's difficulty, calls it the best thing in years, and says that
      so witty a person must surely see that it needs a surprise ending.
    answer:
      weak: >-
        "It is good, is it not?" says {npc}, gratified. "I have had nobody to share it with. The fiddler does not
        seem to see it."
      strong: >-
        "I like it as it is," says {npc}. "It goes round and round. An ending would only spoil it."
    press:
      weak: >-
        {pc} laughs a little too long, and slaps the counter, and a shelf of other people's teapots comes down a
        peg.
      strong: >-
        "Everybody expects you to be hard," says {pc}. "That is what is so dull for you. You are much the most
        interesting person in this street, and they think that they have got to the end of you."
    counter:
      weak: >-
        {npc} admits to having depths, and says that there was once very nearly an incident with a kitten.
      strong: >-
        "If I were kind once, it would be all over the town," says {npc}. "They would bring their children in, to
        look at me with big eyes."
    clinch: >-
      "Just hand it over, without a word," whispers {pc}, "and watch the fiddler's face. I would give anything to
      see it. Nobody need ever know that it was not cruelty."
    yield: >-
      {npc} begins to shake. "The face," says {npc}. "Oh, it would be worth it. Stand there, where you can see,
      and do not give it away."
    rebuff: >-
      "I have thought of an ending," says {npc}. "A charming stranger comes in to get it out, and goes away owing
      me money. Do you not think that is better still?"
    fail: >-
      {pc} has been laughing at everything so far, and is obliged to laugh at this.
