press-gang:
  where: port
  place: The quayside
  setting: dock
  cast: {mate: sailor}
  text: The quay has emptied very suddenly, and a fishwife has got into her own barrel. $mate is coming along it with a cudgel and a list, and asks whether you have ever thought of the sea as a career.
  knows:
    mate:
      ship voyage: Three years, and all the weevils you can catch. I was a dancing master myself, until I stopped to tie a shoe.
      list exempt: I need one more. It need not be you, if it is the price of someone else.
  want: to stay off the list
  risk: to hold a volunteer until the ship is ready
  trouble: yes
  dice: {power: Take away the cudgel, pride: Be somebody who would be missed, guile: Be unlucky in ships}
  instead: {do: Pay for a substitute, pay: 6 silver}
  win: $mate moves on, and stops to look thoughtfully at the barrel.
  lose: You are congratulated on your decision, and taken by both arms.
  forfeit: {captive: yes}
  give_way: {text: "You leave by way of the harbour, and some of your money stays at the bottom of it.", gold: 9 silver}
wreck-sale:
  where: port
  place: A sale of wreck
  setting: dock
  cast: {dealer: merchant}
  text: The cargo of a lost ship is being sold unopened, by the crate. One crate has been sat on all morning by $dealer, who keeps telling people that it is probably sand.
  clue: The next crate along bears the same shipper's mark, and nobody is sitting on that one.
  knows:
    dealer:
      crate sand: I collect sand. It is a weakness, and I should hate to see anyone else ruined by it.
  want: to come away with a crate worth having
  risk: to run up the bidding and drop out
  dice: {wealth: Outbid the room, greed: Bid by the weight, guile: Start a rumour about the crate}
  instead: {do: Bid quietly for the next crate, pay: 1 gold, needs: clue}
  win: It is nutmegs, and dry. $dealer buys them from you on the spot, with the look of someone having a tooth drawn.
  prize: {gold: 1 gold 8 silver}
  lose: The crate is yours, at a price. It is sand.
  forfeit: {gold: 9 silver}
  wares: {bolas: 6 silver, body hook: 8 silver}
manifest:
  where: port
  place: The bonded sheds
  setting: dock
  cast: {clerk: customs officer, widow: sailor}
  text: $widow has come to collect a brother, who has been in the sheds for a week, having been entered on a manifest as a bale of flax. $clerk sympathises, but flax cannot be released without an invoice.
  knows:
    clerk:
      flax brother: It does keep asking to be let out. But I have only its word, against a document.
    widow:
      brother reward: He lay down on the cargo for five minutes. I have a gold piece for whoever gets him out before he is sold.
  want: to get the brother out of bond
  risk: to charge for storage
  dice: {wisdom: Find the regulation, craft: Run up an invoice, allure: Reach the person behind the desk}
  instead: {do: Pay the duty on flax, pay: 6 silver}
  win: The brother is wheeled out and signed for. The reward is paid through the office, where it has been lying as a deposit.
  prize: {gold: 1 gold}
  lose: You are now down as the consignee, and owe for the week. The brother calls through the slats that he appreciates the thought.
  forfeit: {gold: 5 silver}
