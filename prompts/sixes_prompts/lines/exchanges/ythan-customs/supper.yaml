over: whether {pc} leaves the table awake
stands:
  - >-
    "If the guest would just lean back," murmurs Lisk. "The document will be taken care of, and a shelf has been
    aired. There is no need to be awake for any of it."
  - >-
    "Madam does not like her guests to go home tired," says Lisk, "or with papers. It can be the glass or the
    napkin. Most people find the glass more sociable."
capture-craft:
  - open: >-
      {pc} knows poppy by the smell, and knows what quarrels with it. With one elbow on the treaty, {pc} starts
      mixing an antidote out of the cruet.
    answer:
      weak: >-
        Lisk tries to clear away the mustard, but he has the decanter in one hand and the napkin in the other, and
        can only nudge it.
      strong: >-
        "Allow me," says Lisk, and removes the vinegar. He passes the napkin over the candle as he does so, and
        the whole air turns soft and brown.
    press:
      weak: >-
        {pc} swallows a spoonful of what there is so far. It is mostly salt, and one eye stays open.
      strong: >-
        {pc} beats pepper into horseradish, adds a scrape of burnt cork, and takes it neat. The room comes back
        with edges on it.
    counter:
      weak: >-
        Lisk fans the napkin a little harder, and is puzzled to see the guest still upright. He stifles a yawn of
        his own.
      strong: >-
        Lisk notes the remedy, and changes to the second decanter, which is for guests who know about the first.
        He lets a few drops fall on the hot plate.
    clinch: >-
      As the napkin comes down, {pc} meets it with the whole mustard pot, and a flick of the wrist turns the
      fumes, mustard and all, back up into the steward's face.
    yield: >-
      Lisk, who has not made a sound in twenty years of service, sneezes. He goes on sneezing, and cannot see to
      pour.
    rebuff: >-
      "We put it in the mustard as well," says Lisk gently. "So many of our guests are scientific." He slides a
      cushion along the carpet with his foot.
    fail: >-
      {pc} makes a careful note of the symptoms, and reaches for the treaty with an arm that turns out to be a
      long way off.
  - open: >-
      {pc} means to stay awake and keep the treaty, and so wrings out a table napkin in the finger bowl, packs it
      with charcoal from the toast, and ties it over nose and mouth.
    answer:
      weak: >-
        "It is not usually worn so," says Lisk, at a loss. He dabs at the outside of it, to no effect.
      strong: >-
        "A little spot, there," says Lisk, and under cover of sponging it he tips the decanter on to the mask
        itself.
    press:
      weak: >-
        {pc} tries breathing out only, and finds that the method has a natural limit.
      strong: >-
        {pc} turns the mask to a fresh fold, and props the chafing dish so that its draught carries every fume
        away across the table, towards the steward.
    counter:
      weak: >-
        Lisk has had a whiff of his own napkin, and blinks, slowly, one eye after the other. He puts the decanter
        down on a part of the sideboard that is not there.
      strong: >-
        Lisk steps round to windward, as one does with a difficult guest, and noiselessly shuts the window.
    clinch: >-
      {pc} judges the distance, and tips the candle against the poppy-soaked napkin. It goes up with a soft blue
      thump, and takes the whole night's dose with it.
    yield: >-
      Lisk is left holding one corner, with no eyelashes. "I will see if there is another," he says, but it is
      plain that there is not.
    rebuff: >-
      Lisk waits, with perfect courtesy, until the guest has to lift the mask to see where he has got to. He has
      got to the other side, and the napkin is there first.
    fail: >-
      {pc} begins to explain what was wrong with the design, and is surprised at how long the words have become.
capture-power:
  - open: >-
      {pc} catches Lisk's wrist as the napkin comes over the chair back, and holds it off by main force, with the
      other hand clamped on the treaty.
    answer:
      weak: >-
        "The guest is pushing," says Lisk, in astonishment. It has never happened before, and he looks round for
        advice.
      strong: >-
        Lisk has carried a great many sleeping people downstairs, and it has given him arms. "Just a little
        nearer," he murmurs, and it comes a little nearer.
    press:
      weak: >-
        {pc} kicks out, and fetches the table a blow that makes Dakar turn over in the fish.
      strong: >-
        {pc} gets both feet against the table and drives the chair backwards, steward and all, until the sideboard
        stops them with a crash of spoons.
    counter:
      weak: >-
        Lisk says, in a jolted voice, that he hopes everything is to the guest's satisfaction. The napkin has
        begun to droop.
      strong: >-
        Lisk tips the chair on to its hind legs, as if for a shave, and brings the napkin down from above with his
        weight behind it.
    clinch: >-
      {pc} takes hold of the arm with both hands, ducks, and sends Lisk over the chair and down the whole length
      of the table, through the candles and into the trifle.
    yield: >-
      Lisk gets up by stages, with a sponge finger behind his ear. He looks for the napkin, and then, for the
      first time in his career, for the door.
    rebuff: >-
      Lisk gives way suddenly, so that {pc} lunges forward, and the napkin is waiting there in his other hand.
      "There we are," he says. "Big breaths."
    fail: >-
      {pc} strikes out twice more, hard, and then once more, tenderly, and lets go of the treaty in order to hold
      on to the carpet.
  - open: >-
      {pc} holds {pc.his} breath, surges up out of the chair, and makes to shoulder straight past Lisk to the
      treaty and the door.
    answer:
      weak: >-
        Lisk is carried backwards several yards, saying that there is still the cheese.
      strong: >-
        Lisk is somehow in the way at every step, like a good servant, and now has an arm round the guest's chest,
        as if helping with a coat.
    press:
      weak: >-
        {pc} wades on with the steward attached, but the carpet is very deep, and it is like running in a dream
        already.
      strong: >-
        {pc} swings round and round until the steward's feet leave the floor, and his shoes go off separately into
        the corners of the room.
    counter:
      weak: >-
        Lisk is down to a grip on one sleeve. He flaps the napkin from there, like someone seeing off a ship.
      strong: >-
        Lisk hangs on, and presses a thumb in under the ribs. "The guest will be wanting to breathe shortly," he
        says. "I can wait."
    clinch: >-
      {pc} seizes the edge of the thick carpet and hauls. Lisk goes down full length on the very cushion that he
      had put ready, and the decanter empties itself over his waistcoat.
    yield: >-
      Lisk crawls clear of the fumes, holding his own collar away from his nose. He begs that the guest will not
      trouble to ring.
    rebuff: >-
      Lisk treads on the hem of the tablecloth, and it goes round {pc}'s legs like a bandage. The gasp is only a
      small one, but the napkin is there to receive it.
    fail: >-
      {pc} takes one more step towards the treaty, a very fine long one, which does not seem to come down
      anywhere.
guile:
  - open: >-
      {pc} lets Lisk fill the glass, raises it to the treaty, and tips it down {pc.his} sleeve, with every
      appearance of relish. If he thinks that it has gone home, he will put the napkin away.
    answer:
      weak: >-
        "Thank you," says Lisk, and takes out his watch. After a time he shakes it.
      strong: >-
        "The guest's cuff is dripping," says Lisk. "It often happens. I will just fill that again, and stand on
        this side."
    press:
      weak: >-
        {pc} gives an enormous yawn, and peeps out of it to see how it is being received.
      strong: >-
        {pc} cries out at the beauty of the ceiling, and when Lisk looks down again the glass is empty and the
        fern on the table is lying flat.
    counter:
      weak: >-
        Lisk holds the decanter up to the candle. He has never known it take so long, and wonders aloud if it can
        have been watered.
      strong: >-
        "Guests usually begin with the sleeve," says Lisk. "Then come the fern, the boot and the soup. I like to
        let them go through the whole list; it tires them."
    clinch: >-
      {pc} drains one more glass into nowhere, and says brightly that it is a nice light cordial, and must be the
      one for the children. Has the steward not mixed up his decanters? He should smell it.
    yield: >-
      Lisk, stung in his profession, takes a long sniff at the neck. It does not put him to sleep, but his knees
      go, and he pours the rest into his own pocket.
    rebuff: >-
      "Very prettily done," says Lisk. "It is for that reason that we put it on the rim. The wine is only wine."
    fail: >-
      {pc} starts to smile at this, and discovers that the lips have gone on ahead and are asleep already.
  - open: >-
      {pc} pretends to drain the glass, and slumps across the treaty, snoring, with the wine still safe in the
      finger bowl. A guest who is already asleep will hardly be given the napkin.
    answer:
      weak: >-
        "That was quick," says Lisk, disappointed. He had not even got the cushion into place.
      strong: >-
        Lisk listens with his head on one side. "Ours do not snore on the out-breath," he says, and lifts one of
        {pc}'s eyelids.
    press:
      weak: >-
        {pc} murmurs, "I am fast asleep," in a dreamy voice, and hopes that it will be put down to the drug.
      strong: >-
        {pc} rolls up both eyes, lets an arm fall into the gravy and leaves it there, though the gravy is very
        hot.
    counter:
      weak: >-
        Lisk folds up the napkin, with some regret, and goes so far as to put it down on the table.
      strong: >-
        "I am nearly satisfied," says Lisk. "It is the custom of the house to drop a tureen, just behind the head,
        as a formality."
    clinch: >-
      {pc} lies like the dead until Lisk has poured the decanter back in its bottle and sent the napkin to the
      wash, and then sits up and asks if there is any pudding.
    yield: >-
      Lisk screams, very quietly. He has nothing left to serve, and backs into the dumb waiter, bowing.
    rebuff: >-
      "Sound asleep," says Lisk fondly. "Then the guest will not mind a little extra, for the journey." And he
      lays the napkin over {pc}'s face, and tucks it in.
    fail: >-
      {pc} cannot object without waking up, and is still looking for a way round this when it ceases to be a
      pretence.
