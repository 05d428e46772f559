# {words} are what the player typed.
plan.won:
  - '{me} has held to one idea throughout, and now it goes home: {words}'
  - '{me} gives it one more turn, and it works, just as it was meant to: {words}'
  - '{me} sees {you} waver, and carries the thing through to the end: {words}'
  - 'It would not have worked on everyone. {me} makes it work on {you}: {words}'
  - '{me} needs no second plan. The first is enough: {words}'
  - '{me} judges the moment exactly, and there is no answer to it: {words}'
plan.lost:
  - '{me} has to admit that it looked better beforehand: {words}'
  - 'It might have worked on someone else. {me} has had the bad luck to try it on {you}: {words}'
  - '{me} takes it as far as it will go, and it will not go far enough: {words}'
  - '{me} stops, there being no more of the plan. This was all of it: {words}'
  - '{me} will maintain afterwards that the idea was sound: {words}'
  - '{me} leaves off, and {you} is kind enough not to sum it up: {words}'
plan.begun:
  - '{me} begins as planned: {words}'
  - '{me} has an idea, and loses no time with it: {words}'
  - 'This is how {me} goes about it: {words}'
  - '{me} starts well enough, and on these lines: {words}'
