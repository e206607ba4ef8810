# Umbra, first edition. Its tables are model-written, and dedicated to the public domain (CC0).
name: umbra@1
about: Folk horror and old dungeons, played straight.
language: en
world: Hethe
garden: Last Hearth
article: the
art: hearth

# For a room that lacks its own.
words:
  spot: in the shadows
  nook: out of the light

tables:
  treasure-line:
  - Someone died without coming back for <treasure>.
  - Rotten sacking has been tied round <treasure>.
  - A flat stone covers <treasure>.
  - Pushed well back, as if in haste, is <treasure>.
  door:
  - An older way opens <spot>, and cold air comes out of it.
  - A track begins <spot>, marked with a stake.

shapes:
  stop-the-foe: {about: An evil is at work and must be ended.}
  two-factions: {about: 'Two sides are at each other’s throats, and neither is clean.'}
  hunter: {about: What hunts here cannot die.}
  whodunnit: {about: 'The guilty one is among them, and three proofs will show it.', proofs: 3}
  place: {about: The ground itself means harm.}
  heist: {about: 'Something must be carried off, or carried back.'}
  escort: {about: The living must be brought out.}

# For a plot, frame or room that was written for a first edition, or that leaves these out.
defaults:
  shape: stop-the-foe
  hook: The last village shut its doors on you, but a child ran after. She says that <want> went in there, and that no one has dared to follow.
  rule: Blood draws notice here. Whenever any is spilled, <foe> comes one path nearer to it. An animal’s will do.
  tick: when blood is spilled
  prowl: By now <foe> knows that strangers have come, and is searching.
  ends:
  - If <foe> is dealt with, <want> keeps faith with the party, and the village unbars its doors.
  - If they are too late, the last step stands, and the road past here falls out of use.
  foe: {rank: 3, armour: 1}
  want: {rank: 0}
  harm: 1 dodge
  worth: 2
  upheaval:
    verb: fire the wet straw
    control: Wet straw is heaped <spot>, with a tinderbox.
    text: Smoke fills every path until the next step. Nobody can see farther than an arm’s length.
  snag: 'The cost:'
  nearby: [nearby, a little apart, a few steps away]
  goal: some other means
  goal-here: The party will find <goal> at <where>.
  goal-beyond: Beyond <where> lies the way to <goal>.
  spare-errands:
  - goal: one who got away
    lead: Bare footprints go in, running.
    text: A woman who fled from <foe> crouches <spot>, and strikes out with a sickle [threat 1]. Once she has been fed and spoken to gently, she tells every rumour, and what will happen at the next step.
  - goal: a dead warden’s record
    lead: A parish warden’s staff has been planted here.
    text: The warden lies <spot>, and rats [threat 1] have the body. His book sets down what <foe> and the others are after, and each Danger between the entrance and <at deep>.
  - goal: two deserters
    lead: Soldiers’ boots went in here, and have not come out.
    text: Two deserters [threat 2 armour 1] shelter <spot>, and will fight to stay hidden. They have seen <foe>, and are ashamed that they ran. Asked plainly, they come back with the party.
  - goal: the mole-catcher
    lead: A row of dead moles hangs by the way in.
    text: A mole-catcher lies <spot>, pinned under a fall that is still moving [harm 2 dodge]. He has crawled every Hidden path here. Dug out, he shows them, and says where <foe> rests.

include:
- rules.yaml
- tables
- biomes
- premises
- frames
- homes
- troubles
