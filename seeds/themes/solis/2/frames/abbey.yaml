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
    - This abbey’s tower sways a yard at every peal. The masons call that a kind of prayer.
    - Cannon from nine wars were melted into this abbey’s bells, and some of them remember.
    - Everything in this abbey is tuned, from the great tenor to the soup spoons.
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
      seen: A revolving cupboard creaks in the porch wall, under the words GIVE AND RECEIVE.
      text: Once each, a possession put in returns as any ordinary tool requested. People who ride it return bruised and washed [harm 1 endure].
      shape: chamber
      spot: in the almsgivers’ porch
      nook: under the dole table
      ploy: Put in your best weapon, and it returns as a bribe worth one turn of peace from <foe>. Nothing is given back.
      props: [arch, table]
      outer: true
    - name: Ringing Chamber
      seen: Twelve woolly ropes bob in a circle. A chart shows Dinner, Invasion and Come Here.
      text: Three ringers can send any five words to the whole abbey. A novice who holds on too long goes up [harm 1 dodge].
      shape: round
      spot: beside the wall benches
      nook: in the spare rope chest
      ploy: Ring Come Here and a description, and <foe> will spend a turn investigating. Beginners usually summon an angry bishop [threat 1] as well.
      props: [ropes, benches, sign]
    - name: Cloister Garth
      seen: Bellflowers ring a clipped lawn and a covered well. They tinkle reproachfully at a slow sundial.
      text: Three are in bloom. A picked one chimes at the next lie it hears, however small and whoever tells it, then wilts.
      shape: yard
      spot: on the clipped lawn
      nook: under the well cover
      ploy: Wear one in your buttonhole, and it catches the next lie from <foe>. Until then, your own side dare not bluff.
      props: [flowers, columns, well]
      outer: true
    - name: Refectory
      seen: Handbells stand at every place below a pulpit. A loaf slides along the table unaided.
      text: A bell fetches any loose, named object in sight, once. It arrives at speed, point first if it has one [harm 1 dodge].
      shape: hall
      spot: below the reader’s pulpit
      nook: in the bread hutch
      ploy: Ring for pardon, and <foe> will overlook one offence for a turn. You must forgive one in return, for good.
      props: [table, benches, bell]
      outer: true
    - name: Muffle Store
      seen: Black leather muffles spill from a hamper. One drops off the bench without a sound.
      text: Anything muffled is noiseless for three turns. Whoever wears or carries it grows too sad to run.
      shape: ell
      spot: beside the saddler’s bench
      nook: in the black hamper
      ploy: Strap them over your boots, and <foe> will never hear you approach. You arrive too sad to strike the first blow.
      props: [benches, basket]
    - name: Infirmary
      seen: Beds stand beneath a great bronze bowl, hung from one thin chain. It hums.
      text: Stroking its rim heals one wound each, but moves the pain to the player [harm 1 endure]. A blow brings it down.
      shape: nave
      spot: between the beds
      nook: in the linen press
      ploy: Play it slowly when <foe> is here, and the hum brings a turn’s sleep. The player sleeps for three.
      props: [bed]
    - name: Rope Walk
      seen: Braids of brown, red and yellow hair feed a twisting wheel. One end is wriggling.
      text: Rope laid with someone’s hair crawls towards them for an hour. Whoever holds it when it arrives is throttled [threat 2].
      shape: gallery
      spot: beside the twisting wheel
      nook: under the heap of braids
      ploy: Twist in a hair or thread from <foe> and pull, and homesickness ends all fighting for a turn. The puller pines for a week.
      props: [ropes, wheel]
      outer: true
    - name: Echo Court
      seen: Chalk footprints face a sounding board across an arcade. A huge sneeze comes from nowhere.
      text: Sounds made here return one turn late, far louder. A shout comes back hard enough to floor everyone present [harm 1 endure].
      shape: yard
      spot: under the arcade
      nook: behind the sounding board
      ploy: Stage a quarrel and leave, and its echo will draw <foe> here while you are elsewhere. Your whispered plans are repeated too.
      props: [arch]
      outer: true
    danger:
    - name: Bell Chamber
      seen: Beyond a railed landing, huge bells balance mouth upward on splintered stays, crowding a gangway.
      text: Brush one, and two tons swing through the gangway. Go sideways without packs, or topple them first and be heard everywhere.
      harm: 3 dodge
      shape: octagon
      spot: on the railed landing
      nook: under the tenor’s wheel
      ploy: Kick a stay as <foe> follows you, and the swinging bell bars pursuit for a turn. Duck in time [harm 3 dodge].
      props: [bell, wheel, ropes]
    - name: Casting Pit
      seen: A grey crust lies level with the floor, beside a sand heap. Straws smoulder on it.
      text: Boots break through into molten bronze. Shovelled sand makes a path in a turn; a ladleful seals any lock.
      harm: 3 dodge
      shape: shaft
      spot: on the sand heap
      nook: on a platform over the pit
      ploy: Knock out the plug, and running bronze pens <foe> here for a turn. The sisters lose a year’s metal, and will know who.
      props: [pit, furnace, sand]
      outer: true
    - name: Storm Loft
      seen: Purple heaps mutter beyond a felted landing. Hairs rise, and the rafters are scorched.
      text: This is broken thunder, swept up. Running or bare metal sets it off. A lump wrapped in wool can be carried and thrown.
      harm: 2 endure
      shape: hall
      spot: on the felted landing
      nook: behind the loudest heap of thunder
      ploy: Carry a lump to <foe> and drop it, and the clap will stun for a turn. The bearer is deaf until tomorrow.
      props: [sacks, rug]
      outer: true
    - name: Penitent Bell
      seen: A caged bell growls and strains at its chains. The notice says DO NOT COMFORT.
      text: It rang for a massacre. Anyone within reach of its growl strikes their nearest friend, once. Stopped ears or a lullaby prevent it.
      harm: 1 resist
      shape: apse
      spot: by the warning notice
      nook: under the bell’s lip
      ploy: Rattle the cage while <foe> is here, and its followers squabble for a turn. Whoever rattles it hears the growl [harm 1 resist].
      props: [bell, cage, chains]
    - name: Snatching Ropes
      seen: Looped ropes stir between the ringers’ boxes. The ceiling has dents, some with faces.
      text: Tread in a loop, and it slams you upward and holds you there. Hop the boxes, or feed each loop a sack.
      harm: 2 dodge
      shape: round
      spot: on the ringers’ boxes
      nook: beyond the widest loop
      ploy: Cover the loops with a cloak and call <foe> across, to dangle for a turn. The bell brings everyone else running.
      props: [ropes, crates]
      outer: true
    - name: Great Silence
      seen: Dead moths lie along a painted line. Past it, water drips without any noise.
      text: Beyond the line nothing can sound, including a heartbeat. Ten running steps are safe; walkers faint. Rope yourself to a friend.
      harm: 2 endure
      shape: cross
      spot: on the line’s safe side
      nook: ten steps past the line
      ploy: Let <foe> chase you over the line, and you both faint for a turn. Friends have one minute to drag you out.
      props: [pool, bones]
    - name: Jacks’ Gallery
      seen: Two iron saints raise hammers over a flattened bucket. Their clock case starts to whirr.
      text: They strike whatever comes between them, then take five heartbeats to rise. Send something ahead. No lock or fetter survives the blow.
      harm: 2 dodge
      shape: gallery
      spot: behind the clock case
      nook: between the saints’ feet
      ploy: Parley with <foe> between the saints, and the hammers win you a turn. You must stand there too [harm 2 dodge].
      props: [statue, bell, gears]
      outer: true
    - name: Humming Crypt
      seen: Below the stairhead, dust dances on the tombs. Coffin nails are slowly turning themselves out.
      text: The lowest note has collected here. A minute in it loosens teeth, rivets and locks. Hurry, or hum against it.
      harm: 2 endure
      shape: nave
      spot: at the stairhead
      nook: in the farthest burial shelf
      ploy: Keep <foe> talking here for a minute, and one weapon, buckle or fang works loose. So does one of yours.
      props: [coffin, stairs]
    opportunity:
    - name: Offering Heap
      seen: Pilgrims’ kettles are heaped by a furnace. Something gleams in one pan of the great scales.
      text: Lighten the pan, and the heap stands up [threat 3]. Swap in something equally heavy and dear to take <treasure>.
      shape: hall
      spot: beside the great scales
      nook: behind the heap of kettles
      props: [scales, furnace]
      outer: true
    - name: Abbess’s Parlour
      seen: Before a grille stands a strongbox with eight chimes. Its cover is embroidered with notes.
      text: The cover is inside out, so play the tune backwards. Mistakes shriek [harm 2 resist]; the right order releases <treasure>.
      shape: chamber
      spot: before the parlour grille
      nook: under the prayer stool
      props: [chest, bell, rug]
    - name: Sisters’ Graveyard
      seen: Every grave under the yew has a small bell on a string. One is ringing.
      text: Its occupant wants gossip, and drags down anyone whose news is stale [threat 2]. A damaging secret of your own earns <treasure>.
      shape: yard
      spot: under the yew
      nook: in the sexton’s barrow
      props: [graves, bell, tree]
      outer: true
    - name: Fish Pond
      seen: Rings spread to the mown bank, evenly. A sunken bell swings among stunned carp.
      text: Each stroke clubs swimmers [harm 2 endure]. Count the twelve beats between, or pad the clapper, and dive under for <treasure>.
      shape: lake
      spot: on the mown bank
      nook: in the feed bin
      props: [pool, bell]
      outer: true
    - name: Novices’ Dormitory
      seen: Twelve mattresses, sewn with jingles, cover the floor past the washstand. The farthest has a lump.
      text: Any jingle wakes the novice mistress’s empty habit [threat 2]. Cross by the rafters, or during a peal, to reach <treasure>.
      shape: gallery
      spot: by the washstand
      nook: under the nearest bed
      props: [bed]
    - name: Fallen Tenor
      seen: A bell sits mouth down among smashed choir stalls. Something inside knocks politely.
      text: Six backs or a lever will lift it, freeing a peevish demon [threat 3], who can be bargained with beforehand for <treasure>.
      shape: cross
      spot: in the choir stalls
      nook: behind the broken altar
      props: [bell, rubble, altar]
    - name: Goat Yard
      seen: Eight goats jostle round a milking stand, each bell a different note. The eldest wears a satchel.
      text: Line them up in a scale; at any discord they all charge [threat 2]. Then the eldest lets you unbuckle <treasure>.
      shape: yard
      spot: beside the milking stand
      nook: in the hay rack
      props: [beast, manger]
      outer: true
    - name: Anchoress’s Cell
      seen: Beside a bench, a skeleton’s hand reaches through a slot in the wall, and beckons.
      text: She holds hands for two turns, crushing any that pulls away [harm 2 endure], whatever else arrives. Afterwards she passes out <treasure>.
      shape: apse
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
    - A slype hung with cowbells, retired from service.
    - A vaulted walk that returns every cough in harmony.
    - Tiles show a peal’s changes, one to a step.
    - A covered bridge, its windows cracked in the same corner.
    blocked:
    - text: The enclosure door opens only to one note. Sound the tuning fork (<at>), or sing until your voice is gone.
      key: A tuning fork, marked DOOR, is stuck in a candle.
    - text: The din in this passage is like being punched. Wear the quilted wimple (<at>), or be deaf until tomorrow.
      key: A wimple, quilted three inches thick, has been hung out to air.
    - text: A cracked bell is wedged in the stair. Shift it with the screw jack (<at>), or crawl under, leaving packs.
      key: A bell-hanger’s screw jack has been borrowed for pressing cheese.
    - text: The tower steps have shaken down. Hook on the rope ladder (<at>), or scale the louvres [harm 2 dodge].
      key: Some novice has hidden a rope ladder, badly, under a hymn book.
    - text: A gate opens when its tongueless bell speaks. Hang the clapper (<at>), or use your knuckles [harm 1 endure].
      key: A small iron clapper has been used for cracking walnuts.
    - text: Bats, driven from the belfry, pack the corridor. Swing the censer (<at>), or be scratched [harm 1 endure].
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
    - text: A weight shaft, through the case of a stopped clock.
      clue: A tall clock has a doormat in front of it.
    - text: A gap behind the organ’s one dumb pipe.
      clue: The fattest of a row of organ pipes has hinges.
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
    - A small demon [threat 2] staggers by with its ears stuffed, biting whoever cannot mime the way out.
    - Novices carry a newly baptised bell in a christening gown, seeking a godparent.
    - A stray note drifts along at head height, shattering glass and seeking teeth [harm 1 dodge].
    - The cellarer counts heads on her fingers, and signs that you are washing up.
    - A cracked bell [threat 3] hops along on its rim, looking for someone to be its clapper.
    - The dead sacristan [threat 2] patrols with a candle snuffer, applying it to anyone who speaks.
    - A gargoyle [threat 3], shaken off the tower, is collecting replacement ears.
    - A frayed bell rope [threat 1] slithers after the tallest of you, knotting itself as it comes.
    loot:
    - a silver handbell heard only by the person you name [worth 3]
    - Saint Quiteria’s earplugs, in a reliquary crusted with sapphires [worth 4]
    - a stoppered jar holding one full peal [worth 2]
    - a tuning fork that buzzes against hollow walls [worth 2]
    - a psalter of bell changes, illuminated with deafened devils [worth 3]
    - a golden clapper in a lace christening cap [worth 3]
    - a rope of abbesses’ hair, which unties itself when thanked [worth 2]
    - a passing bell that rings once when anyone dies within a mile [worth 2]
    - a rosary of fifty tiny bells, no two alike [worth 2]
    - a flask of the cellarer’s pear spirit, labelled POLISH [worth 1]
    gates:
    - text: A bell swings across the passage, wall to wall, and never slows [harm 3 dodge].
      ways: Run behind its stroke, ride the clapper, or climb up and cut its bearing loose.
    - text: A bronze portress [threat 3] bars the way to anyone whom she has heard speak.
      ways: Mime your business, send a silent stranger to lead you, or fill her ears with wax.
    - text: One held note has set solid across the corridor, and flays what touches it [harm 2 endure].
      ways: Sing its opposite, push through inside a mattress, or catch it in jars for a turn.
    - text: Ringing has shaken out thirty feet of floor. Bell ropes dangle over the drop [harm 2 dodge].
      ways: Swing across and announce yourselves, climb up to tie the clappers, or edge along the cornice.
    upheavals:
    - verb: ring the storm peal
      control: A blue rope <spot> sets all twelve bells ringing.
      text: Until the next step, din batters the paths [harm 1 endure], sparing stopped ears. No order, scream or breaking door is heard.
    - verb: toll the dead awake
      control: A bone-handled rope <spot> calls the buried sisters to prayer.
      text: Until the next step, dead nuns [threat 2] process along every path, seizing the bareheaded. Anyone veiled can walk among them.
    - verb: ring in the night
      control: A black curfew bell <spot> brings on midnight at once.
      text: Until the next step, no light shines on any path. Runners fall headlong [harm 2 dodge]; a hand on the wall guides walkers.
