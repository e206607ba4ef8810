biomes:
  sunken-nave:
    blurb: The river came in during evensong and has never left. Black water stands waist deep, and nobody runs in it.
    places:
    - name: The West Door
      text: Both leaves stand open, held by silt. A slow current draws inward past your hips, carrying leaves. The saints on either side are green to the chest, and their faces are worn with touching.
    - name: The Font
      text: A stone bowl rises just clear of the flood. Its lid is chained down and padlocked. All the water in this place is coming from under that lid, in a thin, steady sheet.
    - name: The Floating Pews
      text: Benches have lifted from the floor and drift in their rows, knocking softly. They keep an aisle open between them. Some ride lower than empty wood should.
    - name: The Rood Screen
      text: Carved oak divides the water, hung with weed. The congregation climbed it on the night. You can follow their way up by the broken angels, as far as the roof.
    - name: The Fallen Bell
      text: The tenor lies mouth down where it came through the vault. There is air trapped under it. When you lay a hand on the bronze, something inside stops moving.
    - name: The Lady Chapel
      text: Candle stubs float in hundreds round a painted woman with a child. She has been repainted lately, by someone working from below. Her blue robe now ends in scales.
    - name: The Pulpit
      text: Seven steps lead out of the water to a dry box, big enough for one. The priest held it for nine days. The rail is dented where he struck at their hands.
    - name: The Choir Stalls
      text: Hymn books lie open beneath the surface, and their pages turn together. A string of bubbles rises from each seat. They stop at the end of every line.
    - name: The Doom Wall
      text: A painting of the Last Day fills the arch. Damp has eaten away the saved, and left the damned as bright as new. The waterline runs just under their chins.
    - name: The Crypt Steps
      text: The floor ends here without warning, and the water turns much colder. A handrail slopes down into it. Far below, a lamp is being carried from one side to the other.
    - name: The Vestry
      text: Surplices have floated off their pegs and spread their arms. The parish register lies on top of the press. Every burial for one year has been struck out, and entered again under baptisms.
    - name: Eel Cloister
      text: Four walks surround a square of open water, where the garden was. Wicker traps are tied to each column. They are baited with communion bread, and large enough for a man.
    - name: The Alabaster Knight
      text: He lies on his tomb with the flood just over his face. Ripples make the lips move. His lady lay beside him once, but there is only a clean shape on the slab.
    - name: The Rose Window
      text: Half the great wheel stands above water, and its reflection makes up the rest. The lower half shows different saints. They have wide mouths, and they are looking at you.
    - name: The Organ Loft
      text: Lead pipes go down into the flood, and the swell breathes through them. One low note comes and goes. People camped up here, and burned the keys for warmth.
    - name: The Anchorite’s Squint
      text: A slit in the wall gives on a cell with no door. She was walled in by her own wish, long before the river rose. Fingers have worn the edges smooth since then.
    - name: The Lych Gate
      text: Only a little roof shows, with coffins moored beneath it. They came up out of the yard in the first spring. Every lid has been forced, and from the inside.
    - name: The Ringing Chamber
      text: Six ropes hang through the ceiling and slant away under the water, all taut. The bells above are tilted, ready to fall. Whoever holds the other ends is waiting for a signal.
    - name: Flood Marks
      text: Dates are cut up the side of a pillar, each beside a level line. The highest is far above your head. Its edges are sharp, and the year has not come yet.
    - name: The High Altar
      text: A white cloth stirs just beneath the surface. On it are laid a pike’s jaw, a ring of mussel shells and a child’s comb. The cross has been carefully turned face down.
    - name: The Wedding Porch
      text: Sodden garlands circle in an eddy between two stone seats. A long veil is caught on the hinge, and streams towards the chancel. It tugs now and then, against the current.
    - name: The Older Well
      text: Paving has slumped away from a ring of rough stones, which the church was built to cover. Pins and bent swords glint round the lip. The water above it stands slightly domed.
    prowler:
    - An eel is threading itself through the ribs of a lectern. It slips free, and you feel it pass between your knees.
    - "A [name: drowned altar boy] wades from sconce to sconce, pinching out lights. He turns towards yours."
    - "[salt: Leeches] hang in a fringe from the pew ends, feeding on something beneath. They drop off as your warmth arrives."
    - On the reading desk, a cormorant is swallowing a string of beads. It spreads its wings and goes for your eyes.
    - "A [iron: green-haired girl] sits combing silt from a skull. She slides off the tomb without a ripple."
    - The dead verger wades his round, pressing each floating body down into its pew. His hand closes on your collar.
    - "Pale [flame: crayfish] are stripping a hand of its glove. More are already climbing the backs of your legs."
    - An otter drags a christening gown to its holt in the wall. You are between it and the hole.
    - "A [name: lead thief], long drowned, still saws at the gutter. He hears you breathing, and comes down with the saw."
    - Water rats are swarming from a body wedged in the organ. They take to the flood, and make for you.
    - "An empty [salt: shroud] swims along the aisle, opening and closing. It spreads wide as it reaches you."
    - A stone beast from the roof crouches over a drowned child. It lifts its jaws, then comes at you along the bottom.
    - "The [flame: corpse light] that tends the graves is making its round. It finds you upright, and presses down on your head."
    - Lampreys have fastened on a wooden saint and rasped away the paint. One lets go, tasting your cuts in the water.
    - "A [iron: webbed hand] is feeling along the ledge for offerings. It finds none, and closes on your wrist."
    - Waist deep, a madwoman baptises a bundle of reeds again and again. She catches sight of you and drops it.
    brute:
    - "The [name: drowned priest] is christening his flock, holding each one under for a full psalm. His hand closes on your neck."
    - A pike as long as a pew hangs in the aisle, fanning her eggs. You cannot wade faster than she turns.
    - "A [iron: black horse] stands in the chancel, cropping weed. A rider’s hands are still stuck in its mane, and it sidles closer."
    - Six bearers carry a coffin through the flood, seeking dry ground. They lower it, open it, and spread out around you.
    - "The [salt: drowned ringer] stands in the tower door. He is hauling in his rope, and its loop lies round your feet."
    - Stiff with lime, a stone bishop walks the bounds of his church. His crozier comes down on whatever is breathing.
    - "A [flame: mound of weed] is dragging pews together for a nest. It has lined the hollow with hair, and wants more."
    - The ferryman poles between the pillars, gathering bodies with a hook. He does not wait for them to be dead.
    - "Coiled three times round a column, the [salt: well worm] is sloughing its skin. Its head is already somewhere behind you."
    - A knight in flooded armour kneels at his vigil. Your ripples reach him, and he rises with water pouring from the visor.
    - "The [name: bride] searches the water, lifting faces by the hair. Her sodden train has already circled your legs."
    - A bull seal has come up the river to feed on the drowned. He rears, scarred and roaring, across the only gap.
    - "[iron: Long green arms] reach from under the gallery, setting an eel trap. They feel the current change where you stand."
    - The mason is walling up the last way out, to stop the flood. He turns on you with his hammer.
    - "Linked arm in arm, the [flame: drowned choir] advances down the nave, singing water. The line reaches from wall to wall."
    - The churchwarden drags the parish chest along the bottom, chained to his waist. He seizes you, to climb to the air.
    hazard:
    - A slab tilts under your foot, and bubbles rush up your leg. The graves along this aisle have all lost their lids.
    - Straws on the surface are sliding towards one spot, and circling. The crypt is drawing water, and the pull has reached you.
    - Mortar patters into the flood. Above you a rib of the vault has opened, and you can only wade.
    - "The [flame: cold] has climbed past your belt, and you have stopped shivering. There is a ledge, if your legs will reach it."
    - A fallen window lies somewhere under the surface. Coloured points show here and there, and a fish floats by, slit open.
    - "[iron: Altar rails] stand just below the water, with spiked tops. The current is pushing you on to them."
    - A bell tolls under the floor, and the level rises a hand with each stroke. The arch ahead is already low.
    - "White [salt: scum] spreads from a burst vault, and the fish in it are dying. Your cuts begin to sting."
    - The silt grips to the knee, then to the thigh. A line of kneeling stones runs somewhere to your left.
    - "[name: Voices under the water] are reading the list of the drowned. Your head sinks lower with every line."
    - Jammed pews creak across the aisle, holding back a yard of flood. One of them is starting to turn.
    - "Sunken [iron: bell ropes] sway about your shins. One has looped your ankle, and its weight is slipping off a ledge."
    - "The way on is a drowned passage, twelve strokes long. In the [flame: blackness] halfway through, it forks."
    - Wax has set on the water like a floor, and dust lies on it. The true pavement ends somewhere beneath.
    - "[salt: Weed] streams against the current, reaching for your side of the aisle. A dog’s collar hangs in the thick of it."
    - "Your [name: reflection] has stopped moving with you. It takes hold of your coat and leans slowly backwards."
    spirit:
    - "A woman holds her [name: unchristened baby] above the flood. Her arms are failing, and she asks you to stand godparent. [pay hp for calm]"
    - "The sexton [iron: locked the doors] to keep the water out. He asks whether you heard anyone trying them. [pay candle for hint]"
    - A chorister has one verse left to sing, and no air. He asks for a breath of yours. [pay hp for scout]
    - Through a grating, a voice begins its confession. The priest is gone, and it begs you to hear the rest. [pay candle for calm]
    - "The [salt: river] speaks from the font. It had this ground before the saints, and asks whom you pray to. [pay charm for hint]"
    - A miller opened his sluice that night, to save his wheel. He asks you to count the heads for him. [pay charm for scout]
    - "Just under the surface, a girl asks you to hold your [flame: light] lower. She has dropped her mother’s hand. [pay candle for scout]"
    - An old man will not leave his wife’s grave, though it lies a fathom down. Will you dive and clear it? [pay hp for hint]
    - "The ringer who [name: slept through the warning] asks you to wake him. The water is already over his mouth. [pay hp for calm]"
    - A novice saved the chalice when she might have saved a child. She holds it out, and asks what it is worth. [pay charm for calm]
    - "Faces crowd beneath a [flame: skin of ice]. One mouths a question: has the water gone down? [pay candle for hint]"
    - A wooden saint drifts past on her back. They all called on her, and she asks what she could have done. [pay charm for scout]
    - "The groom waits at the step, [salt: water running from his sleeves]. He needs a witness, though the bride has not come. [pay candle for calm]"
    - A boatman took eleven aboard and beat off the twelfth. He asks you to look at the oar. [pay hp for scout]
    - "Something [iron: beneath the altar] was given a lamb each spring, until the church forbade it. It asks what you have brought. [pay charm for hint]"
    - A washerwoman is rinsing a shirt exactly like yours. She asks you to take one end and help her wring it. [pay hp for hint]
    cache:
    - Above the waterline, a cupboard holds a flask of altar wine. It puts some feeling back in your legs.
    - You climb on to a canopied tomb and find it dry. A pall lies there, thick enough to sleep in.
    - Smoked eels hang in the stair turret, where some survivor left them. They are tough and good.
    - A silver box bobs against your hip. The oil inside was blessed for the sick, and it eases your sores.
    - Loaves for the poor still sit on their high shelf. The flood stopped an inch below them.
    - Rain falls through the broken roof into a stone angel’s hands. It is the first clean water that you have tasted here.
    - Watercress has rooted along a sunlit sill. You eat it by the fistful, with your back to the wall.
    - In the gallery stands a brazier, with dry charcoal beside it. Slowly, your feet turn from white to red.
    stranger:
    - "An eel fisher has her arm caught in a sunken grating. Go under and free it, for [iron: a tine of her spear]."
    - "Stranded on a tomb, a lame pilgrim asks to be carried through the deep part. He gives [salt: a shell of blessed salt]."
    - "The last acolyte must cross the flood with the sanctuary lamp. Bear her on your shoulders, and share [flame: its fire]."
    - "A clerk begs you to dive for the burial register. From it he reads you [name: the name of the first drowned]."
    - "Blue with cold, a roofer asks for your dry shirt. All he has to give is [iron: a steeple nail]."
    - "A widow wants her son lifted from the water, and he does not come willingly. She offers [salt: the dish from his wake]."
    - "Hold a sinking boat against the current while a chandler lifts his children out. He pays with [flame: a taper that burns wet]."
    - "A midwife needs leeches pulled from her back, and they turn on you. She whispers [name: what the river is called]."
    bearings:
    - set out on the hymn board
    - scratched above the waterline
    - tolled by a sunken bell
    - picked out in mussel shells
    - inked in a floating psalter
    - cut into a memorial brass
    - cast on the water by stained glass
    - knotted into a wet bell rope
    thresholds:
    - The flood carried off more than one parish. Another has come to rest here, against the north wall.
    - Steps rise out of the water to the north door, by which the unblessed dead were carried out. It is ajar.
    - One window shows a place instead of a saint. The glass is gone from the lowest pane, and the place remains.
    - You duck beneath a drowned arch, and come up under a different roof of cloud. Your clothes drip on strange ground.
    - The drowned all prayed to be somewhere else. So many thought of the same place that it lies behind the altar.
    table:
      prowler:
      - An eel strikes at your thigh from below.
      - "[salt: Drowned fingers] hook into your belt."
      brute:
      - "A [name: dead parishioner] rises, streaming, and bears you down."
      - Something broad pushes a wave up the aisle.
      hazard:
      - The floor drops away beneath the water.
      - "A sunken [iron: grille] traps your foot as the flood rises."
      spirit:
      - "A [flame: shivering ghost] asks the way to dry land. [pay candle for scout]"
      - Bubbles break, each with one word of a plea. [pay hp for hint]
      cache:
      - A dry niche holds wine and clean linen.
      stranger:
      - "Drag a sexton from the silt, for [flame: his lantern]."
