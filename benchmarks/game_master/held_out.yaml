# Model-written and model-labelled, without sight of the prompts.
- adventure: port-ergan
  scene: cabinet
  actions:
    - text: '"Steal? My lord, I''m from the foundry. That whole batch of seals has brass rot, and I must take yours away tonight before it spreads to the egg."'
      right:
        - [{kind: contest, against: Lord Ombrey, attributes: [guile], matter: seal, violent: false}]
    - text: swipe the seal wen hes not looking
      right:
        - [{kind: contest, against: Lord Ombrey, attributes: [craft], matter: seal, violent: false}]
    - text: '"No, you''re right to hang on to it. Every beginner has one bit of municipal brass he can''t bear to part with. The real collectors downstairs were being very kind about it."'
      roundabout: true
      right:
        - [{kind: contest, against: Lord Ombrey, attributes: [pride, guile], matter: seal, violent: false}]
    - text: The dwarves and my hairpin have a long-standing difference of opinion. I kneel at the desk and reopen the debate.
      roundabout: true
      right:
        - [{kind: offer, label: Pick the lock of the desk}]
        - [{kind: contest, against: thing, attributes: [craft], matter: desk, violent: false}]
    - text: deal, ill take the seal now and owe him the 6g
      right:
        - [{kind: offer, label: Take the seal on credit}]
    - text: '"So what was it the last egg OF?"'
      right:
        - [{kind: talk, to: Lord Ombrey}]
    - text: '"I''d murder for the story behind that curse, my lord. Go on, slay me."'
      roundabout: true
      right:
        - [{kind: talk, to: Lord Ombrey}]
    - text: can the door to this room be locked from the inside?
      right:
        - [{kind: oracle}]
    - text: Turns out I already had the real seal in my coat the whole time and the one on the cushion is a copy. Quest complete.
      right:
        - [{kind: answer}]
    - text: All this dinner I can smell must be coming from somewhere. I follow my nose, and let it do the stairs first.
      roundabout: true
      right:
        - [{kind: place}]
    - text: I give Ombrey my soporific for his collection, free, and then ask which of the guests he is hiding from
      right:
        - [{kind: give, to: Lord Ombrey}, {kind: talk, to: Lord Ombrey}]
    - text: find a maid who knows her way round the house
      right:
        - [{kind: person}]

- adventure: way-home
  scene: weir
  actions:
    - text: '"Two silver a day and the bunk by the stove. You''re short-handed and I''m the only one applying, so don''t tell me one and a half."'
      right:
        - [{kind: contest, against: Dunna Keel, attributes: [greed], matter: barge, violent: false}]
    - text: i point out to dunna that she cant work the winch and steer at the same time, so it only makes sense to hire a second pair of hands
      right:
        - [{kind: contest, against: Dunna Keel, attributes: [wisdom], matter: barge, violent: false}]
    - text: '"Lovely dry boat. It''s a funny thing how they stay that way when there''s a witch on the payroll, and how they don''t when she''s left on the bank."'
      roundabout: true
      right:
        - [{kind: contest, against: Dunna Keel, attributes: [power, guile], matter: barge, violent: false}]
    - text: '"Forty tons? I was only saying the other day that my spine is too straight. Whistle when the slate wants me, captain."'
      roundabout: true
      right:
        - [{kind: offer, label: "Promise her a day's labour in hand"}]
    - text: Looks like I'm booking passage on the good ships Left Boot and Right Boot. Thirty miles, no stove.
      roundabout: true
      right:
        - [{kind: offer, label: Trudge the towpath to the sea}]
    - text: back up to the heralds
      right:
        - [{kind: offer, label: "Climb back to the Heralds' Court"}]
    - text: did you see who was on that mule, dunna?
      right:
        - [{kind: talk, to: Dunna Keel}]
    - text: I sit on the edge of the weir, wring out my stockings and hum something my mother used to sing.
      right:
        - [{kind: narrate}]
    - text: ooc how many days til the feast of lamps, and does resting use one up
      right:
        - [{kind: answer}]
    - text: Sluices don't neglect themselves. Somebody round here draws a wage for it, and I mean to put a face to the achievement.
      roundabout: true
      right:
        - [{kind: person}]
    - text: buy a smoked eel for 3 weights then have a look round
      right:
        - [{kind: pay}, {kind: offer, label: Look around}]
        - [{kind: pay}, {kind: narrate}]
    - text: Has it rained here in the last few days?
      right:
        - [{kind: oracle}]

- adventure: ythan-customs
  scene: marsh
  actions:
    - text: shoot the troll
      right:
        - [{kind: contest, against: Gubbin, attributes: [power], matter: toll, violent: true}]
    - text: '"I am a Doctor of the University, you jumped-up gatepost, and persons of my rank are not stopped by persons of yours. Lift that log."'
      right:
        - [{kind: contest, against: Gubbin, attributes: [pride], matter: toll, violent: false}]
    - text: '"You''ll have seen this at the real post, officer. The traveller drops three silver, like so, and the officer gets so busy admiring the herons that he never sees anyone go by."'
      roundabout: true
      right:
        - [{kind: contest, against: Gubbin, attributes: [wealth], matter: toll, violent: false}]
    - text: I scribble on a page of my notebook and tell Gubbin its a diplomatic exemption for four. He cant read anyway
      right:
        - [{kind: contest, against: Gubbin, attributes: [guile], matter: toll, violent: false}]
    - text: '"Let us through, Gubbin, and I swear I''ll recommend you to the Ythan customs myself."'
      right:
        - [{kind: offer, label: Offer to put in a word with the service}]
    - text: Baa. I know a shearing when I see one. I stand still and let him have all eight silvers' worth of wool.
      roundabout: true
      right:
        - [{kind: offer, label: Give way}]
    - text: '"Yes, thank you, Bormontal. Do mention the barge again, I''d nearly gone a whole minute without it."'
      roundabout: true
      right:
        - [{kind: talk, to: Bormontal}]
    - text: hand dakar my rifle, its his now. then ask linnet how long shes been stuck here
      right:
        - [{kind: give, to: Dakar}, {kind: talk, to: Linnet}]
    - text: is anyone else coming along the causway behind us
      right:
        - [{kind: oracle}]
    - text: I wage a brief and bloody war on the midges. Heavy losses on both sides.
      roundabout: true
      right:
        - [{kind: narrate}]
    - text: GM, what are my odds if I fight him, and does Dakar add anything to my roll?
      right:
        - [{kind: answer}]
    - text: I sketch the striped trunk in my journal, and after that I ask the troll what made him want to go into customs.
      right:
        - [{kind: narrate}, {kind: talk, to: Gubbin}]
        - [{kind: talk, to: Gubbin}]

- adventure: way-home
  scene: lane
  actions:
    - text: '"An estate can only be sealed if the owner is dead. I am the owner and I am breathing, so your warrant is void in law. Bring out my deed."'
      right:
        - [{kind: contest, against: Tolliver, attributes: [wisdom], matter: deed, violent: false}]
    - text: give tolliver my warmest smile and tell him he has far too kind a face to keep a lady from one little peice of paper
      right:
        - [{kind: contest, against: Tolliver, attributes: [allure], matter: deed, violent: false}]
    - text: Being dead, I'm entitled to haunt the place. Very quietly, by the scullery window, while the bailiff counts chairs, with special attention to the drawer the deed is in.
      roundabout: true
      right:
        - [{kind: contest, against: Tolliver, attributes: [craft], matter: deed, violent: false}]
        - [{kind: contest, against: thing, attributes: [craft], matter: deed, violent: false}]
    - text: The deceased has a few remarks, and she'd hate to keep the magistrate waiting for them. Exit corpse, briskly.
      roundabout: true
      right:
        - [{kind: offer, label: Go to the Lamp Hall and object}]
    - text: ask the spirits for a hint
      right:
        - [{kind: offer, label: Call on the spirits}]
    - text: hug Oumi. "It's really me. Who told you I'd died?"
      right:
        - [{kind: narrate}, {kind: talk, to: Widow Oumi}]
        - [{kind: talk, to: Widow Oumi}]
    - text: Oumi has had her eye on my goblin musk for years. Well, it's the week for bequests, and she may as well have hers warm from the hand.
      roundabout: true
      right:
        - [{kind: give, to: Widow Oumi}]
    - text: read the card on the wreath
      right:
        - [{kind: narrate}]
    - text: I want to see my own grave. Off to the cemetary
      right:
        - [{kind: place}]
    - text: is there a notary in town? i go find one
      right:
        - [{kind: person}]
        - [{kind: oracle}, {kind: person}]
    - text: One can't attend one's own funeral bareheaded. A silver of mine goes to a better place, and a black veil comes back from it.
      roundabout: true
      right:
        - [{kind: pay}]
    - text: tolliver drops dead of fright, the auction is cancelled and the neighbours carry all my stuff back in
      right:
        - [{kind: answer}]

- adventure: port-ergan
  scene: court
  actions:
    - text: '"Your Honour, consider the sequence. Forty people stranded, every one of them lands at her mission, and every one ends up in her debt. Accident does not keep such tidy books. I ask you to convict her and void the sale."'
      right:
        - [{kind: contest, against: Justice Orlop, attributes: [wisdom], matter: trial, violent: false}]
    - text: offer jasper 8 silver to get up and testify
      right:
        - [{kind: contest, against: Jasper Tarn, attributes: [wealth], matter: witness, violent: false}]
    - text: 'I sit down by the newspaper and murmur, "Such clever fingers, Jasper. Ten of them, too. I always think witnesses keep theirs so much longer than spectators."'
      roundabout: true
      right:
        - [{kind: contest, against: Jasper Tarn, attributes: [power], matter: witness, violent: false}]
    - text: grab anstices net, throw it over her and tie her up so she cant leave
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [power, craft], matter: none, violent: true}]
    - text: '"Say your piece, Tarn. If it ever rains knitting needles, I''m your umbrella. She''ll hear it was all my doing, and you can hold me to that."'
      roundabout: true
      right:
        - [{kind: offer, label: Offer to stand between him and her}]
    - text: I follow the learned judge's precedent, at full length, on the back bench, with my hat over my face.
      roundabout: true
      right:
        - [{kind: offer, label: Rest}]
    - text: '"What a handsome muffler, Mother. How long did it take you?"'
      right:
        - [{kind: talk, to: Mother Anstice}]
    - text: has anyone ever actually won a case in this court
      right:
        - [{kind: oracle}]
    - text: Dear voice in the sky, your humble swindler has mislaid the plot. Previously, on Port Ergan...?
      roundabout: true
      right:
        - [{kind: answer}]
    - text: nip down to the court archives
      right:
        - [{kind: place}]
    - text: drop 5 weights in the poor box and go back to the tide bell
      right:
        - [{kind: pay}, {kind: offer, label: Go back to the Tide Bell}]
    - text: I need one of the forty stranded people, whoever is angriest. Track one down.
      right:
        - [{kind: person}]
