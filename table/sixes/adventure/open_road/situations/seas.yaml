corsair:
  where: sea
  rare: yes
  place: A sail to windward
  setting: ship
  cast: {pirate: makean pirate}
  text: The sail is a corsair's, and your captain has gone below to look for something and locked the door. The crew have run out the one gun, and are looking at you. $pirate hails to ask whether you would prefer to be robbed afloat.
  knows:
    pirate:
      terms ransom: A gold piece a head, and I swear to leave you alone. I swore it to this same ship on Monday.
  want: to be rid of the corsair
  risk: to take a toll of every purse
  trouble: yes
  ours: {name: the packet, vessel: hai galley, points: 9}
  theirs: {name: the corsair, vessel: makean corsair, points: 7}
  dice: {guile: Run up a misleading flag, greed: Show how little there is to steal}
  ways: [{do: Open fire, kind: bombardment}]
  instead: {do: Pay the head money, pay: 1 gold}
  win: The sea is your own again. The captain comes up, having found it, and asks if anything has happened.
  lose: You are relieved of your money, and thanked for your custom. One way or another the voyage goes on, later than was advertised.
  forfeit: {gold: 2 gold}
jonah:
  where: sea
  place: A flat calm
  setting: ship
  cast: {bosun: sailor}
  text: There has been no wind for three days, and the crew have been working out whose fault it is. $bosun has come to tell you the result, and has brought a rope, as they mean to tow you only until it freshens.
  knows:
    bosun:
      wind calm luck: Somebody whistled, or else failed to. The authorities differ, but they agree that it was a passenger.
      rope tow: It is quite safe. We have always got the rope back.
  want: to stay on board
  risk: to have a luck offering, and a tow
  trouble: yes
  dice: {wisdom: Read the sky, craft: Do something impressive with a knot, power: Invite them to try}
  instead: {do: Throw silver to the sea, pay: 4 silver}
  win: The rope is coiled down again. Towards evening a breeze gets up, and everybody takes the credit.
  lose: You are towed for an hour, and your pockets are rinsed. The annoying thing is that it works.
  forfeit: {gold: 6 silver}
purser:
  where: sea
  place: The purser's hatch
  setting: ship
  cast: {purser: ship's merchant}
  text: Land being out of sight, $purser explains that your passage covers the going but not the arriving. There are also water, shade and the use of the rail.
  knows:
    purser:
      fare extras: Nobody is obliged to arrive. We had a gentleman who went back and forth for years.
      rail: The lee rail is dearer. You will see why.
  want: to have the extras struck off
  risk: to collect them all
  trouble: yes
  dice: {greed: Charge for your services as ballast, wealth: Speak of knowing the owners, pride: Refuse to discuss it}
  instead: {do: Compound for the lot, pay: 4 silver}
  win: $purser marks you down as all found, and goes to see whether the other passengers have been using the horizon.
  lose: You pay, and make a point of using the rail a good deal.
  forfeit: {gold: 8 silver}
  rest: safe
castaway:
  where: sea
  place: A raft
  setting: ship
  cast: {master: sea captain, castaway: vendjomois noble}
  text: $castaway is passing on a dining table, and offers two gold to be picked up. $master holds that stopping is bad for the ship, and that anyone so well dressed will be along to something shortly.
  knows:
    master:
      stop raft: If I stop for one, I must stop for all. There was another only last year.
    castaway:
      wreck table: We had reached the fish. I do not know what became of the others, but they were not very amusing.
  want: to have the ship put about, and earn the reward
  risk: to fine a passenger for speaking to the helm
  dice: {allure: Plead the case, greed: Point out the salvage, power: Take hold of the tiller}
  instead: {do: Pay for the lost time, pay: 1 gold 4 silver}
  win: $castaway comes up the side, pays, and asks at what hour you dine. $master keeps the table.
  prize: {gold: 2 gold}
  lose: The ship holds on. The last you see of the table, a fishing boat is bargaining with it.
  forfeit: {gold: 3 silver}
  rest: safe
