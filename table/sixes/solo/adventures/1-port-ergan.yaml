title: The toll bridge
blurb: One bridge, one warden, and no change given.
start: bridge
cell: lockup
time: {rests: 1, until: nightfall, ending: benighted}
people:
  warden:
    name: Osk
    people: ythan
    calling: bridge warden
    pronouns: he
    attributes: {pride: 6, guile: 9, power: 8}
    knows:
      - {text: '"There is a ford," says Osk, "but I am not to mention it."', about: [ford, river], sets: ford}
scenes:
  bridge:
    place: The toll bridge
    text: The bar is down, and the warden is leaning on it.
    people: warden
    matters:
      toll:
        against: warden
        want: to cross for nothing
        risk: a fine for cheek
        ways:
          - {do: Stand on your dignity, attribute: pride}
          - {do: Spin him a tale, attribute: guile}
          - {do: Pay up, pay: 2 silver}
        win: {text: The bar goes up., passage: {text: over the bridge, key: crossing}}
        lose: {text: The bar stays down., gold: 1 silver}
    exits:
      - {to: across, do: Cross the bridge, needs: crossing}
      - {to: across, do: Wade the ford, needs: ford}
  lockup:
    place: The toll house cellar
    text: It is damp, and smells of turnips.
    people: warden
    obstacles: [{name: ordinary lock, makers: ythan}]
    exits: [{to: bridge, do: Climb back to the road}]
endings:
  across: {title: The far bank, text: It is much like the near one.}
  benighted: {title: Nightfall, text: The bridge closes until spring.}
