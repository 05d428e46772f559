# Someone who has died in the game, in each kind of passage. The first part of a rumour is as for anyone.
entrance:
  any: |
    What is left of {subject} is carried in on a door, and set down where people will have to walk round.
    Nobody expects {subject}, who is dead, but for a moment a stranger in the doorway has just the same walk.
    The name of {subject} is called, by somebody who has not heard, and there is a silence in which nobody comes.
    A cart goes by with a long shape under a sheet, and you are told that it is {subject}.
    The belongings of {subject} arrive, tied up in a bundle, with a bill for the burial.
    A place has been left for {subject}, out of habit. Somebody quietly takes it away.
reply:
  any: |
    There is no answer from {subject}, who is dead.
    You might have had an answer from {subject} once. It has been left too late.
    Death has made {subject} a much better listener, but no use as a source.
    Whatever {subject} knew about it has gone into the ground with the rest.
    The silence from {subject} is complete, and is going to stay so.
    You wait, out of manners, but {subject} is past being asked.
claim:
  any: |
    They say that the burial was cheaper than the family gave out.
    The death is not doubted, but there are three accounts of the last words, and each names a different creditor.
    Somebody has been seen at the grave by night, with a measuring rod.
    It is said that a will has turned up, and that the ink was wet.
    People who never had a good word for the deceased are now claiming to have been owed money.
    A stranger has been asking who was there at the end, and writing down the names.
