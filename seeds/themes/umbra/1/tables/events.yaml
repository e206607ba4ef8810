tables:
  prowler:
  - A starved dog is digging at a shallow grave. It has had nothing from the dead, and turns to the living.
  - "Something [flame: pale and low] is smothering the lights of a dead man’s camp. It turns towards the one that you carry."
  - "A [name: lost Seeker] is rubbing out the marks that lead home. If he cannot get back, nobody shall."
  - Rats are tearing at a dropped pack. There is still an arm in the strap, and they are hungry.
  - "A [iron: stooped grey thing] is stringing teeth on a gut. Some are still wet, and it draws its knife."
  - "A [salt: dead woman] crawls along the foot of the wall, feeling for her child. Her hand closes on your boot."
  - A cutthroat kneels over his last companion, cutting the purse strings. He wipes the blade and rises.
  - "The [flame: night mare] kneels on a sleeper until his ribs give. She slips off him, and your eyes begin to close."
  - A spider as broad as a hand is wrapping a wren. It runs down its line to your collar.
  - "A [iron: thing in a child’s smock] sits crying with its back to you. It is listening to how near you have come."
  - A viper is easing out of its old skin. Half blind, it strikes at the sound of your step.
  - "Someone’s [salt: grave clothes] are dragging themselves along, gathering dust and leaves for a body. They rise to your height."
  brute:
  - "A [name: knight who broke his oath] is digging his own grave with his sword. He will not be seen at it."
  - An ogre is splitting long bones on a rock. Some still wear boots like yours, and he has caught your scent.
  - "A [iron: troll] is shifting boulders to close the way behind you. When the last is in place, it turns round."
  - "A man is [flame: turning into a wolf], and screams at you to run. The chain that he put on is parting."
  - "A [salt: drowned sailor], far from any sea, drags the chain that sank him. He gathers the slack and swings."
  - A bear is raking out a hermit’s cell, its muzzle red. It backs from the doorway and stands.
  - "The [name: Seeker who came before you] is still searching, with her wounds open. She thinks that you have what she lacks."
  - A worm as thick as a barrel is fouling a spring. It draws its length out of the water, yard after yard.
  - A robber in a dead knight’s mail has killed the keeper of a shrine. He turns with the axe still wet.
  - "A [flame: tall walker] goes by, stooping to look under things. It has been looking for you since the fire."
  - "A [iron: hag] is grinding something in a quern, and singing a cradle song. The hopper is almost empty."
  - A gaoler is dragging an empty cage, with its door tied open. He drops the chain and spreads his arms.
  hazard:
  - A crack runs ahead of you along the ground, and one side is sinking. You must choose before it widens.
  - "Stakes have been set in a dip and [flame: covered with shadow]. A fox lies on one, still twitching."
  - "A line of [salt: salt] crosses the way, scuffed through in one place. The cold is pouring out of that gap."
  - Stones are trickling from the slope above. Higher up, a much larger one has started to turn.
  - "A [iron: snare] of black hair lies across the path, fine as smoke. It leads up to something bent and straining."
  - Water is rising round your feet, brown and fast. The marks of the last flood are above your head.
  - A footbridge hangs by three of its four ropes. As you watch, a strand of the third springs loose.
  - "[name: Someone behind you speaks], and every traveller’s tale says not to turn. The footing ahead needs all your attention."
  - Ice has skinned the path where it tilts towards a drop. Fingernails have scored it, all the way to the edge.
  - "Toadstools stand waist high on both sides, [salt: swollen and weeping]. The bones among them are furred with the same growth."
  - "A log hangs in [iron: chains] above the narrows, studded with nails. One of these flat stones releases it."
  - "Your [flame: flame] lies over and points back the way you came. A moment later you hear the wind."
  spirit:
  - "A Seeker sits with her last [flame: burnt-out wick]. She asks whether the fire at home is still alight. [pay candle for hint]"
  - A man refused by every churchyard drags his own coffin. He begs you to help him bear it. [pay hp for scout]
  - "A child asks if you have come to fetch her. She was [name: told to wait here], and has been good. [pay candle for calm]"
  - "Your own [salt: corpse] lies across the way, with its eyes open. It asks you to feel the wound. [pay hp for hint]"
  - A dead priest has waited all this time, and nobody has come for him. He asks what you still believe. [pay charm for calm]
  - "A woman spins grey thread, and says that it is yours. She asks whether you want it [iron: long or strong]. [pay hp for scout]"
  - A guide led nine people in, and came this far with none. He asks you to trust him. [pay charm for scout]
  - Mourners pass with an empty bier. They ask for something of yours to lay on it, so that they can go home. [pay charm for hint]
  - "An old man has [name: forgotten whom he is grieving for]. He asks you to lend him one of your dead. [pay hp for calm]"
  - "A [flame: faint figure] holds its hands to your light, without warming them. It asks you to stay a little longer. [pay candle for scout]"
  - "A [iron: pale rider with no breath] offers to take you home this minute. He asks only who is waiting there. [pay charm for hint]"
  - "An [salt: unburied woman] asks for three handfuls of earth, and a few words. Any true ones will do. [pay candle for calm]"
  cache:
  - A dead Seeker’s pack holds dried meat and a roll of linen. You close his eyes before you take them.
  - Clear water runs from beneath a small carved saint. It tastes of stone, and steadies you.
  - Someone has left a turf over live embers, with a loaf still warm beneath it.
  - A rowan grows from a cleft, hung with red thread. You sleep under it, and do not dream.
  - An arrow scratched on a rock leads to a jar of dried meat and oatmeal. Other hands have taken only a little.
  - Plantain and cobweb are all that you can find. Your grandmother used no more, and the bleeding stops.
  - A wool cloak hangs on a stake, dry and whole. There are hazelnuts knotted into one corner.
  - Far off, a church bell rings the hour. You sit until it ends, and get up stronger.
  stranger:
  - "A smith’s widow is dragging his body home. Take the rope for a mile, and she gives you [iron: his last nail]."
  - "A salter has fallen among sharp rocks. Climb down to him, and have [salt: what is left in his sack]."
  - "A girl is freezing, with her lantern clutched unlit. Give her your warmth, and she gives you [flame: the lantern, burning]."
  - "A hermit wants a penance shared, stripe for stripe. Afterwards he whispers [name: the name of his angel]."
  - "A trapper is caught in his own gin. Force the jaws apart, and keep [iron: the spring]."
  - "A midwife must cross bad ground tonight, and asks you to go first. She pays with [salt: a cradle charm of salt]."
  - "A blind pilgrim has dropped his bundle among nettles and glass. Find it, and he shares [flame: a shrine candle]."
  - "A dying messenger grips your arm until it bleeds. With his last breath he passes on [name: the word he carried]."
  place:
  - name: The Cold Camp
    text: A ring of stones holds wet ash, and five bedrolls lie round it. Four have been slit from the outside. The fifth is neatly folded.
  - name: The Wayside Saint
    text: A wooden figure stands under a little roof, with its face worn away. Travellers have hung their house keys on it, to collect on the way back. The oldest have rusted through.
  - name: The Corpse Road
    text: Flat stones are set at intervals, for resting a coffin on. The path between them runs dead straight. It crosses water twice, so that nothing can follow it home.
  - name: The Last Field
    text: Somebody cleared this ground and got one crop from it. The wall is taller on the side that faces the dark. It was being raised again when the work stopped.
  - name: The Seekers’ Cairn
    text: Each who passed has added a stone, with a mark scratched on it. The heap is as tall as a house. Near the top, you find the mark of someone you knew.
  - name: The Shut House
    text: Its windows have been filled with rubble, and horseshoes cover the door. No smoke rises. As you go by, a bolt is quietly pushed home.
  - name: The Dry Ford
    text: Stepping stones cross a bed of dust. The river was turned aside, by something that could not pass running water. Its tracks go over, and do not come back.
  - name: The Bell Post
    text: A handbell hangs from a pole, for the lost to ring. The rope has been replaced many times. Somebody has lately stuffed the bell with moss, and tied it tight.
  - name: The Burnt Boundary
    text: A strip of scorched earth runs away to either hand, ten paces wide. People made it, in one night, with everything that they owned. On the far side, the grass is grey.
  - name: The Open Grave
    text: It has been cut square and true, and boards are laid ready. Rain has not softened the edges. You find that you have measured it with your eye.
