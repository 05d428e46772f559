blurb: >-
  No plot, no deadline, and a world with a long memory. Go where you like among the eight peoples, and meet again
  whoever you have left unpaid, unthanked or annoyed.
errands:
  - to be let off a toll
  - to sell a map of somewhere else
  - to get the best bed at a full inn
  - to be paid twice for one message
  - to have a ballad corrected
  - to borrow a horse indefinitely
  - to be taken for somebody important
  - to get a mule through the customs as a relative
  - to claim the reward for a dog that was never lost
  - to leave a wedding with the spoons
  - to be given the credit for some rain
  - to be mistaken for the owner
  - to return a ladder to someone who never lent it
  - to have a fine made payable to somebody else
  - to get an apology out of a clerk
  - to be seated above a magistrate's nephew
  - to buy back a hat at the price for which it was stolen
  - to have the last word with an echo's owner
  - to be excused from a duel on a point of spelling
  - to rent out the same shade twice
  - to get a straight answer from an oracle's cousin
  - to be named in a toast
  - to recover a deposit
  - to have a goat struck off a jury
  - to pay for supper with an anecdote
  - to be let in after closing, as the one who locks up
  - to win an argument begun by somebody's grandfather
  - to sell a bottle of last year's fog
  - to be thanked for stopping
  - to have a statue's nose made more like
  - to get a refund on a prophecy
  - to be carried the last mile
  - to collect on a bet that was made in another language
  - to be forgiven in writing
  - to get to the front of a queue by standing behind it
  - to have a pie reweighed
familiar:
  - You have met $who before, and neither of you brings it up.
  - $who looks at you as at a face last seen across some other difficulty.
  - It is a small world, and $who is in this part of it too.
endings:
  lodgings:
    do: Take lodgings in $town, and close this chapter
    title: A room with a door
    text: >-
      You take a room by the month, and put your boots where you need not look at them. For some time nothing happens
      to you at all, and you tell everyone how much you like it. Then one morning you catch yourself asking a carter
      where he is bound.
  memoirs:
    do: Stop in $town to dictate your memoirs, and close this chapter
    title: The first volume
    text: >-
      The scribe charges by the page, which does wonders for your modesty. What is left is agreed to be improbable, and
      sells steadily to people who want to see whether they are in it. Several are, and ask for your address.
spots:
  town:
    - {place: The horse trough, setting: market, text: "You stop to drink, at the one spot that everybody passes sooner or later."}
    - {place: A cookshop, setting: tavern, text: "You have a corner seat, a bowl of something brown, and no view of the door."}
    - {place: An arcade, setting: market, text: "It comes on to rain, and you take shelter with whoever else was in the street."}
    - {place: The public scales, setting: market, text: "A crowd has gathered to see a cheese weighed, and you are wedged in it."}
    - {place: A narrow stair, setting: anywhere, text: "You take a short cut, on which there is not room for two to pass without speaking."}
  road:
    - {place: A milestone, setting: road, text: "You sit down to take a stone out of your boot, and so are in no position to hurry."}
    - {place: A wayside well, setting: road, text: "There is no other water for half a day, as anyone looking for you would know."}
    - {place: A sunken lane, setting: road, text: "The banks are high, the hedge is thorn, and the only directions are on and back."}
    - {place: A carters' shelter, setting: road, text: "It has three walls and one bench, and the bench is not empty."}
