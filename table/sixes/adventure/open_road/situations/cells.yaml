lockup:
  where: cell
  place: The lock-up
  setting: cell
  cast: {gaoler: prison guard}
  text: You are taken to $town and put in a room that has been used for onions. $gaoler has the key, a stool, and a piece of whittling that is going to be a duck.
  look: Earlier guests have kept a tally on the wall. None of the tallies is long, which can be read in two ways.
  knows:
    gaoler:
      lock key door: It is a good lock. It was a better one before I lost the first key.
      ransom release free: Most people sign. It is only a piece of paper, until it finds you.
  rest: safe
  obstacles: [{name: ordinary lock, makers: hai}]
tower:
  where: cell
  place: A disused dovecote
  setting: cell
  cast: {gaoler: prison guard}
  text: The gaol at $town is full, so you are lodged in a dovecote, behind a barred hatch and a wall. $gaoler is below, and has been told that you are dangerous, and is thrilled.
  look: There are four hundred ways out, each the size of a pigeon.
  knows:
    gaoler:
      hatch wall door: The hatch is the hard part. I ought not to say that, but I get so few people to talk to.
      ransom release free: You could sign and go. I should be sorry, for I have told my mother about you.
  rest: safe
  obstacles: [{name: barred hatch, resistance: 9}, compound wall]
