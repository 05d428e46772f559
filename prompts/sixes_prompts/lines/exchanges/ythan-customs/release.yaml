over: getting Parcel Nine out of bond
stands:
  - >-
    "Parcel Nine is very well where it is," says Registrar Umbrel. "Nothing has left this building in my time, and
    if you persist I shall have to mention the storage."
  - >-
    "It is unfortunately not possible," says Registrar Umbrel, with deep contentment. "It was not possible
    yesterday, and I have every hope of tomorrow."
wisdom:
  - open: >-
      {pc} lays the docket on the sill and cites the first article of the Bond: goods shall be released on tender
      of the duty. The duty is hereby tendered, and there is the parcel.
    answer:
      weak: >-
        "At the other window," says Registrar Umbrel. She has not had to say more than that for years, and has
        nothing else laid out.
      strong: >-
        "Tender is made at the other window," says Registrar Umbrel, "which is opened on production of the
        receipt. I drafted that myself, one lovely afternoon."
    press:
      weak: >-
        {pc} asks for a receipt in advance, and is shown where to apply for one, and it is the other window.
      strong: >-
        "The rule says the other window," says {pc}. "It does not say other than which. If I go and stand at that
        one, then this is the other, and you are open."
    counter:
      weak: >-
        Registrar Umbrel says that nobody has ever made difficulties about the other window before, and feels
        above her for the shutter.
      strong: >-
        "An interesting point," says Registrar Umbrel. "I shall refer it to the Registrar. She is very much
        behind, but I will tell her that you called."
    clinch: >-
      "And by article ninety, a parcel on which duty cannot be paid is not dutiable," says {pc}, "and what is not
      dutiable may not be kept here. You are harbouring it. That touches the pension."
    yield: >-
      Registrar Umbrel looks up article ninety, and finds her own initials on it. She goes to the shelf like a
      woman walking behind a hearse.
    rebuff: >-
      "The docket is for a parcel," says Registrar Umbrel. "What we have is a parcel and six years' dust, which is
      the property of the Republic. They cannot be separated without disturbing the dust."
    fail: >-
      {pc} goes through the regulations for some way of getting a thing out from under its own dust, and finds
      that she has been there first.
  - open: >-
      {pc} argues that Parcel Nine was only passing through the Republic, and so was never imported. It cannot
      lawfully be in bond at all, and the Registrar should hand it out before anyone notices.
    answer:
      weak: >-
        "It does not look to me as if it were passing," says Registrar Umbrel. But she turns round to make sure.
      strong: >-
        "Goods in transit are goods that are moving," says Registrar Umbrel. "I have had it under observation for
        six years."
    press:
      weak: >-
        {pc} submits that it may be moving very slowly, and is invited to wait and see.
      strong: >-
        "It is stopped because it is in bond," says {pc}, "and in bond because it is stopped. One of those must
        have happened first, and whichever it was, it was irregular."
    counter:
      weak: >-
        Registrar Umbrel says that the parcel's position is perfectly regular, or has become so with time. Some of
        the queue have begun taking notes.
      strong: >-
        "Such a doubt must be looked into," says Registrar Umbrel, "and while it is, the goods are held. I am so
        glad you raised it. That should see me out."
    clinch: >-
      "Then let me have a certificate that it is here," says {pc}, "which admits the fault, or else that it is
      not, in which case I am taking nothing. You must sign one. It is your own rule."
    yield: >-
      Registrar Umbrel holds her pen over the one and then over the other. "It is not here," she says at last,
      faintly, and pushes it through the window.
    rebuff: >-
      "If it is not in bond, I have no power to release it," says Registrar Umbrel. "I can only release things
      that are. You would have to get it admitted first, and there is a waiting list."
    fail: >-
      {pc} perceives that the argument has been won and the parcel is further off than before, and takes the
      docket back from the sill.
wealth:
  - open: >-
      {pc} sweeps to the head of the queue, and asks to have Parcel Nine put in the carriage. No, the second
      carriage. {pc} really cannot keep eight horses standing.
    answer:
      weak: >-
        "Eight," says Registrar Umbrel, and her knees give a small dip behind the counter. "How odd that I did not
        hear them."
      strong: >-
        "I did not hear a carriage," says Registrar Umbrel. "One generally does, on those cobbles. It is one of my
        few pleasures."
    press:
      weak: >-
        {pc} says that it has been left round the corner, being too wide for the square, and that the horses are
        very quiet ones.
      strong: >-
        "I have the streets laid with straw wherever I am going," says {pc}. "Is this the whole of your building?
        I had thought it was the lodge."
    counter:
      weak: >-
        Registrar Umbrel says that the Bond is not looking its best, and that if she had known she would have had
        it dusted.
      strong: >-
        "People with carriages send a man," says Registrar Umbrel, "and the man waits, like everybody else. That
        is a duke's, there, with the beard. He came clean-shaven."
    clinch: >-
      "How tiresome," says {pc}. "It will be quicker to buy the Bond, and have it taken down from round the
      parcel. Are the staff included? I don't think I should keep the pensions."
    yield: >-
      Registrar Umbrel curtseys so low that she disappears. When she comes up again she is over by the shelf,
      blowing off the dust.
    rebuff: >-
      "With eight horses, you will not be troubled by the storage," says Registrar Umbrel, and begins to unroll
      the account. It goes over the sill, and down, and some way along the queue.
    fail: >-
      {pc} follows it to the total, and lets out a small noise that no owner of eight horses has ever made.
  - open: >-
      {pc} asks languidly whether the four weights on Parcel Nine can be taken out of a bill for ten thousand, as
      one never carries anything smaller. Otherwise she had better just hand the thing over.
    answer:
      weak: >-
        "Ten thousand," says Registrar Umbrel. She opens the till, in which there is a button, and asks faintly if
        the bill is here.
      strong: >-
        "The exact sum is required," says Registrar Umbrel. "But I should love to see the bill. We get so little
        to look at."
    press:
      weak: >-
        {pc} says that it is being carried by a footman, who is being carried by another footman, and that they
        seem to have been held up.
      strong: >-
        "It is at my bankers', being aired," says {pc}. "If I send for it, you will have to find the change by
        closing time, out of your own salary if need be."
    counter:
      weak: >-
        Registrar Umbrel pats her hair, and says that she would not dream of putting anyone to the trouble, and
        that it is very close in here.
      strong: >-
        "Change is given by post," says Registrar Umbrel, "in the order of application. We have just sent some to
        a gentleman's grandchildren."
    clinch: >-
      {pc} glances down at her hamper. "Is that what people send you? How touching. I give those to the coachman's
      dog. I had no idea that I was being kept waiting on behalf of anyone so small."
    yield: >-
      It comes to Registrar Umbrel that she may have been obliging the wrong rich person. She goes pink, bobs
      twice, and fetches the steps.
    rebuff: >-
      Registrar Umbrel leans out of the window and takes a long, restful look at {pc}'s boots. "Those have walked
      here," she says, and starts to lower the shutter.
    fail: >-
      {pc} follows the gap down, still talking of bankers, and ends by addressing the last inch of it from a
      crouch.
escape-craft:
  - open: >-
      {pc} slips round to the goods hatch, with Parcel Nine not ten feet away on the other side, and goes to work
      on the lock with a bent nail from a crate.
    answer:
      weak: >-
        The lock is a government one, and was supplied on a tender. Its first ward gives way as soon as it is
        spoken to.
      strong: >-
        The lock has been designed on the same lines as the Bond. The first ward cannot be lifted until the second
        is up, and the second refers to the first.
    press:
      weak: >-
        {pc} waggles the nail hopefully, and pushes some fluff a good deal further in.
      strong: >-
        {pc} bends a second nail, holds two wards up at once so that each thinks the other has dealt with it, and
        feels the barrel start to turn.
    counter:
      weak: >-
        Something inside the hatch drops off and rolls away. The bolt is now holding on chiefly by seniority.
      strong: >-
        The barrel goes half round and stops. Behind the lock there proves to be a duplicate, kept for the files.
    clinch: >-
      {pc} listens at the plate, finds the one spring that does all the work while the others look on, and presses
      it aside.
    yield: >-
      The hatch swings in. {pc} reaches through, along the shelf, and draws out something flat, in a long slow
      slide of dust.
    rebuff: >-
      The lock takes the nail in, a little at a time, and then all at once, and keeps it. It is the only way the
      building knows of treating anything.
    fail: >-
      {pc} gives up, leaving the hatch shut and a good deal scratched, and turns round to find the scratches being
      counted.
  - open: >-
      {pc} leaves the lock of the goods hatch alone and studies the hinges, which are on the outside. With a
      barrel stave for a lever, it should be possible to get at Parcel Nine from the wrong edge.
    answer:
      weak: >-
        The top hinge has been painted every year instead of being oiled, and is now mostly paint. It comes away
        in a long green peel.
      strong: >-
        The hinge pins are as thick as a thumb, and have been peened over at both ends by somebody with a pension
        to protect.
    press:
      weak: >-
        {pc} leans on the stave, which bends, straightens, and goes over the wall of the yard next door.
      strong: >-
        {pc} works lamp oil down the pin, sets a cobble under the lever at just the right spot, and raises the
        iron a finger's length, squeaking.
    counter:
      weak: >-
        The hatch sags at one corner. Through the gap comes a smell of old string, and the edge of a great seal
        can be seen.
      strong: >-
        The hatch settles under its own weight, and jams the lower pin tighter than it has ever been in its life.
    clinch: >-
      {pc} wedges the hatch level, so that the hinges are carrying nothing, and taps out both pins with the heel
      of a boot.
    yield: >-
      The hatch opens backwards, still securely locked. The shelf is just inside, and {pc} lifts down the parcel
      and walks round to the front with it.
    rebuff: >-
      There is a crack, and a piece comes off the doorpost. The hatch itself has not stirred; it is hung on a
      second set of hinges, inside, and these were for show.
    fail: >-
      {pc} tries to fit the piece back, and is still holding it in place with one finger when a clerk comes round
      the corner.
