frames:
  abbey:
    scale: place
    setting: masonry
    biomes: [bell-foundry, bone-market]
    names:
    - The Abbey of Twelve Tongues
    - Our Lady of the Ropes
    - Saint Quiteria in the Clamour
    openings:
    - The nuns of this abbey gave up speech for bells. They can ring a sermon, a recipe or a remark.
    - Twelve bells hang in this abbey, each baptised and each with a temper. Farmers ten miles off shout from habit.
    - The nuns of this abbey ring their bells against storms, plague and the dark. So far, morning has always come.
    doors:
    - A striped bell rope dangles <spot>, tied to nothing. Pull, and you rise into an abbey.
    - Follow the humming handrail that starts <spot>, and you reach an abbey of bell-ringing nuns.
    words:
      worker: a bell-ringer
      horn: a precentor’s silver pitch pipe
      food: a wheel of convent cheese
      garb: an abbess’s bell-hemmed cope
      tool: a long tuning hammer
      light: a horn-paned vigil lantern
      animal: a deaf white cat
    feature:
    - name: Turn Gate
      text: A revolving cupboard passes gifts to the enclosed sisters. Whatever goes in comes back as something you need more.
      spot: in the almsgivers’ porch
      nook: under the dole table
      ploy: Put in your best weapon, and it returns as the perfect bribe for <foe>. The sisters never give anything back.
      props: [arch, table]
      outer: true
    - name: Ringing Chamber
      text: Twelve woolly ropes bob in a circle. A chart shows how to ring Dinner, Invasion and Come Here.
      spot: beside the wall benches
      nook: in the spare rope chest
      ploy: Ring Come Here and a description, and the sound drags <foe> to you by the ears. Beginners usually summon an angry bishop as well.
      props: [ropes, benches, sign]
    - name: Cloister Garth
      text: Bellflowers chime in the grass, a moment before anyone lies. The sisters hear confessions out here.
      spot: on the clipped lawn
      nook: under the well cover
      ploy: Wear one in your buttonhole, and it will catch every lie from <foe>. It rings for your side too, all day.
      props: [flowers, columns, well]
      outer: true
    - name: Refectory
      text: Each place has a handbell for asking. Ring salt, bread or pardon, and it slides down the table.
      spot: below the reader’s pulpit
      nook: in the bread hutch
      ploy: Invite <foe> to dine and ring for pardon, and one offence of yours is wholly forgiven. You must forgive one in return.
      props: [table, benches, bell]
      outer: true
    - name: Muffle Store
      text: Leather muffles hang here for funerals. Anything that wears one makes no sound, and feels very sad.
      spot: beside the saddler’s bench
      nook: in the black hamper
      ploy: Strap them over your boots, and <foe> will never hear you approach. You arrive too sad to strike the first blow.
      props: [benches, basket]
    - name: Infirmary
      text: Beds stand beneath a great bowl of bronze. Stroke its rim, and broken bones hum themselves straight.
      spot: between the beds
      nook: in the linen press
      ploy: Coax <foe> here and stroke it slowly, and the hum brings two turns of sleep. Whoever plays it sleeps for three.
      props: [bed]
    - name: Rope Walk
      text: Bell ropes are laid here from novices’ cut hair. Tug any strand, and its owner thinks of home.
      spot: beside the twisting wheel
      nook: under the heap of braids
      ploy: Twist in a hair or thread from <foe> and pull, and homesickness ends all fighting for a turn. The puller pines for a week.
      props: [ropes, wheel]
      outer: true
    - name: Echo Court
      text: Sounds made here come back one turn late, and much louder. Chalk marks show where to stand.
      spot: under the arcade
      nook: behind the sounding board
      ploy: Stage a quarrel and leave, and its echo will draw <foe> here while you are elsewhere. Your whispered plans are repeated too.
      props: [arch]
      outer: true
    danger:
    - name: Bell Chamber
      text: Resting bells stand mouth upward, balanced on splintered stays. Brush one, and two tons swing through the gangway.
      spot: on the railed landing
      nook: under the tenor’s wheel
      ploy: Kick a stay as <foe> follows you along the gangway, and the bell swings down for a knockout. Duck late, and it takes you.
      props: [bell, wheel, ropes]
    - name: Casting Pit
      text: A crust hides a pit of molten bronze. Dropped straws catch fire on it, and boots break through.
      spot: on the sand heap
      nook: on a platform over the pit
      ploy: Call <foe> here and knock out the plug, and a moat of bronze will pen your visitor in. The sisters lose a year’s metal.
      props: [pit, furnace, sand]
      outer: true
    - name: Storm Loft
      text: Thunder that the bells have broken is swept in here, and mutters. Running sets it off, bursting eardrums.
      spot: on the felted landing
      nook: behind the loudest heap of thunder
      ploy: Carry a lump to <foe> and drop it, and the clap will stun for a turn. The bearer is deaf until tomorrow.
      props: []
      outer: true
    - name: Penitent Bell
      text: A caged bell, once rung for a massacre, growls to itself. Touch it, and you attack your nearest friend.
      spot: by the warning notice
      nook: under the bell’s lip
      ploy: Trick <foe> into coming here and touching it, and allies will be driven off. Whoever unlatches the cage risks brushing the bronze.
      props: [bell, cage, chains]
    - name: Snatching Ropes
      text: Bell ropes stir on the floor. Tread in a loop, and you are slammed against the dented ceiling.
      spot: on the ringers’ boxes
      nook: beyond the widest loop
      ploy: Cover the loops with a cloak and call <foe> across, to dangle for two turns. The bell brings everyone else running.
      props: [ropes, crates]
      outer: true
    - name: Great Silence
      text: Dead moths mark a line on the floor. Beyond it nothing can sound, and that includes a heartbeat.
      spot: on the line’s safe side
      nook: ten steps past the line
      ploy: Let <foe> chase you over the line, and you will both faint. Friends have one minute to drag out the pair of you.
      props: []
    - name: Jacks’ Gallery
      text: Two iron saints with hammers flank a walkway. Every quarter hour they strike whatever stands between them.
      spot: behind the clock case
      nook: between the saints’ feet
      ploy: Arrange a parley here for a quarter past, and the hammers will fell <foe>. You must stand there too, and duck first.
      props: [statue, bell, gears]
      outer: true
    - name: Humming Crypt
      text: Dust dances on the tombs, where the lowest note has collected. Stay a minute, and teeth and rivets loosen.
      spot: at the stairhead
      nook: in the farthest burial shelf
      ploy: Lure <foe> here and talk for a minute, and every weapon, buckle and fang will work loose. So will yours.
      props: [coffin, stairs]
    opportunity:
    - name: Offering Heap
      text: Pilgrims’ metal awaits the furnace, counted by weight. Leave something equally heavy and dear, and you may take <treasure>.
      spot: beside the great scales
      nook: behind the heap of kettles
      props: [scales, furnace]
      outer: true
    - name: Abbess’s Parlour
      text: A strongbox has eight chimes and no keyhole. Play the tune stitched on its cover, backwards, to release <treasure>.
      spot: before the parlour grille
      nook: under the prayer stool
      props: [chest, bell, rug]
    - name: Sisters’ Graveyard
      text: Each grave has a bell, in case of mistakes. One rings. Tell its occupant fresh gossip to earn <treasure>.
      spot: under the yew
      nook: in the sexton’s barrow
      props: [graves, bell, tree]
      outer: true
    - name: Fish Pond
      text: A sunken bell tolls among the carp. Dive under its rim between strokes, and you can grab <treasure>.
      spot: on the mown bank
      nook: in the feed bin
      props: [pool, bell]
      outer: true
    - name: Novices’ Dormitory
      text: Every mattress is sewn with jingles, to discourage wandering. Cross all twelve silently, and the last conceals <treasure>.
      spot: by the washstand
      nook: under the nearest bed
      props: [bed]
    - name: Fallen Tenor
      text: A bell has dropped, mouth down, through the chapel roof. Six backs or one good lever would uncover <treasure>.
      spot: in the choir stalls
      nook: behind the broken altar
      props: [bell, rubble, altar]
    - name: Goat Yard
      text: Eight goats wear tuned bells. Line them up in a scale, and the eldest lets you unbuckle <treasure>.
      spot: beside the milking stand
      nook: in the hay rack
      props: [beast, manger]
      outer: true
    - name: Anchoress’s Cell
      text: A walled-in nun reaches through a slot. Hold her hand for an hour, and she passes out <treasure>.
      spot: beside the visitors’ bench
      nook: in the serving hatch
      props: [window, benches]
    normal:
    - A cloister where the flagstones buzz through your soles.
    - Night stairs, worn deepest on the sleepy side.
    - A passage lined with pegs, each holding two earplugs.
    - A plank gallery, sifting dust at every stroke.
    - Peal boards cover this passage, gilded with dead ringers’ names.
    - A herb walk, where the sage trembles hourly.
    - A roof gutter, with a rope to hold.
    - An arch cut bell-shaped, to let the tenor through.
    blocked:
    - text: The enclosure door opens only to one note. Sound the tuning fork (<at>), or sing until your voice is gone.
      key: A tuning fork, marked DOOR, is stuck in a candle.
    - text: The din in this passage is like being punched. Wear the quilted wimple (<at>), or be deaf until tomorrow.
      key: A wimple, quilted three inches thick, has been hung out to air.
    - text: A cracked bell is wedged in the stair. Shift it with the screw jack (<at>), or crawl under, leaving packs.
      key: A bell-hanger’s screw jack has been borrowed for pressing cheese.
    - text: The tower steps have shaken down. Hook on the rope ladder (<at>), or scale the louvres and risk falling.
      key: Some novice has hidden a rope ladder, badly, under a hymn book.
    - text: A gate opens when its tongueless bell speaks. Hang the clapper (<at>), or use your knuckles and break one.
      key: A small iron clapper has been used for cracking walnuts.
    - text: Bats, driven from the belfry, pack the corridor. Swing the censer (<at>), or be scratched and risk a fever.
      key: A censer smoulders unattended, loaded with something peppery.
    hidden:
    - text: A hatchway for moving bells, painted to look like stone.
      clue: An iron ring has been whitewashed over, rather recently.
    - text: A padded passage, where the sisters go to talk.
      clue: Muffled giggling comes from behind a picture of Saint Silence.
    - text: A sound shaft in the wall, wide enough to chimney along.
      clue: At one stone, the bells seem to come from below.
    - text: A crack opened by centuries of ringing, passable on the backstroke.
      clue: A line in the masonry widens and shuts at every stroke.
    - text: A penitents’ passage, opened by kneeling on the right stone.
      clue: Muddy footprints reach a kneeling stone, and none lead away.
    - text: A cellarer’s run, behind a hinged shelf of cider jugs.
      clue: Three cider jugs are glued to their shelf, and hoot faintly.
    entrances:
    - Any traveller who is truly lost hears a small bell, and finds a postern open.
    - The louvres are swung wide for dawn ringing, and ivy reaches almost up to them.
    - The clock’s second step shakes a blocked lepers’ door out of its arch.
    extras:
    - A retired ringer sits <spot>, deaf, with forearms like hams. She reads lips at any distance, and reports for a pear.
    - A handbell is wrapped up <nook>. It was cast for one particular wedding, and draws together any two people who hear it.
    - A novice stands <spot>, on the eve of her vow. She has one conversation left, and asks you to make it good.
    - A pot of bell grease is kept <nook>. Rubbed on the throat, it makes one shout carry for ten miles.
    - A widow waits <spot>, unable to afford her husband’s knell. He is standing behind her, and will guide whoever pays.
    wandering:
    - Two nuns are having a furious argument on handbells.
    - A sister rises past you on a rope, nods, and descends again.
    - A small demon staggers by with its ears stuffed, asking the way out.
    - Novices carry a newly baptised bell in a christening gown, seeking a godparent.
    - A stray note drifts along at head height, making your buckles sing.
    - The cellarer counts heads on her fingers, and signs that you are washing up.
