frames:
  playhouse:
    about: A theatre that has never taken down a set.
    scale: place
    setting: timber
    biomes: [moth-galleries, stopped-clockworks]
    names:
    - The Theatre Marvellous
    - The Unfinished Matinee
    - The Gilded Goose Playhouse
    openings:
    - This playhouse has never taken down a set. Each new play is simply built in front of the last.
    - This theatre has burned down three times, and each time was rebuilt from its own scenery.
    - A duke built the playhouse for one actress, with machinery for storms, gods and shipwrecks. She married the carpenter.
    doors:
    - A stage door stands ajar <spot>, with a whole playhouse behind it.
    - Red velvet curtains hang from nothing <spot>. Part them and you step into a theatre.
    words:
      worker: a stagehand
      horn: a dented stage trumpet
      food: a tin of sugared almonds
      garb: a Demon King costume
      tool: a long comedian’s hook
      light: a prompter’s shaded lantern
      animal: a conjuror’s white rabbit
    feature:
    - name: Box Office
      seen: Tickets curl by the yard from a brass grille, all of them for today.
      text: The booth behind bolts from inside, and its grille stops everything but insults.
      shape: closet
      spot: in front of the grille
      nook: under the counter
      props: [window, desk]
      outer: true
    - name: Wardrobe
      seen: The robes of a hundred kings hang on rails, above wicker hampers.
      text: There is a disguise here for anyone. Each hamper hides one person, and has wheels.
      shape: gallery
      spot: among the costume rails
      nook: in a wicker hamper
      ploy: Dress as a king, and <foe> will obey one royal order. You will speak in verse for a week.
      props: [clothes, basket]
    - name: Green Room
      seen: Corked speaking tubes sprout from the wall above a sofa, each with a label.
      text: There is one for every room. Uncorked, it carries sound both ways.
      shape: chamber
      spot: beside a sagging sofa
      nook: behind the cushions
      ploy: Uncork the right tube, and you can overhear <foe>. The sound travels both ways, and the cork will not go back.
      props: [pipes, benches]
    - name: Scene Dock
      seen: Half a canvas forest stands on rollers, convincing at ten paces.
      text: One person can push it, and four can walk unseen behind it.
      shape: hall
      spot: under a painted oak
      nook: behind the glue pots
      ploy: Wheel it ahead of you, and four people can creep right up to <foe> unseen. Silencing the rollers takes all your lamp oil.
      props: [tree, pots]
      outer: true
    - name: Prompt Corner
      seen: A much-corrected book lies on a desk, behind a heavy side curtain.
      text: A cord drops the curtain, which holds anyone under it like a net.
      shape: ell
      spot: behind the side curtain
      nook: under the prompter’s stool
      props: [book, desk, curtain]
    - name: Grand Foyer
      seen: A gilded staircase sweeps down, built for being seen on. Its carpet rods are missing.
      text: One good tug on the carpet brings down everybody on the stairs [harm 1 dodge].
      shape: stair
      spot: at the foot of the stairs
      nook: behind the cloakroom flap
      props: [stairs]
      outer: true
    - name: Paint Room
      seen: Pots of sky stand under a huge canvas, painted with a very convincing doorway.
      text: The canvas slides along to cover any real door. Behind the painted one is brick.
      shape: tee
      spot: on the spattered dust sheets
      nook: behind the spare sunsets
      ploy: Run for the painted doorway and step aside, and <foe> will lie stunned for a turn. You leave sky-blue footprints afterwards.
      props: [painting, pots]
    - name: Orchestra Pit
      seen: Instruments lie on their chairs, below a rail. The kettledrum has been slept in.
      text: The drum hides one. The cymbals serve as shields, and are heard in every room.
      shape: apse
      spot: among the music stands
      nook: in a cello case
      props: [instrument, benches]
      outer: true
    danger:
    - name: Fly Floor
      seen: Sandbags turn overhead on fraying lines, above a thicket of ropes. Several have already burst below.
      text: Brushing a rope drops a bag on whoever is among them. The broad gallery goes round.
      harm: 2 dodge
      shape: gallery
      spot: on the broad gallery
      nook: beneath the heaviest sandbag
      ploy: Lure <foe> here and clip on the flying harness, for a long stay in the roof. One of you must dangle as counterweight.
      props: [ropes, sacks]
    - name: Main Stage
      seen: Chalk squares cover the bare boards between the wings. One of them sags.
      text: Each is a trapdoor, and drops whoever steps on it twenty feet. The boards between are sound.
      harm: 2 dodge
      shape: hall
      spot: in the wings
      nook: between two chalk-marked trapdoors
      ploy: Shout a cue from centre stage, and <foe> must come running across the trapdoors. The speaker has to straddle one too.
      props: [curtain, pit]
      outer: true
    - name: Thunder Run
      seen: Cannonballs wait atop a long wooden chute, behind one shivering peg.
      text: A heavy footstep on the chute sends them through everyone below. Felted steps climb beside it.
      harm: 2 dodge
      shape: stair
      spot: on the felted landing
      nook: at the chute’s lower end
      ploy: Pull the peg, and the thunder would drive <foe> under cover for a turn. It leaves you deaf for two.
      props: [rails, rocks]
    - name: Bear Pit
      seen: A clockwork bear ticks round a circular rail, trailing other people’s sleeves.
      text: It hugs whoever is on the rail until something cracks. Cross just behind it.
      harm: 2 endure
      shape: round
      spot: among the front benches
      nook: inside the bear’s circle
      ploy: Unbolt the bear and aim it, and it will march off to hug <foe> for a turn. Then it comes back for you.
      props: [gears, rails, benches]
      outer: true
    - name: Limelight Loft
      seen: A hissing lamp hangs on a loose swivel. Its beam has charred long stripes on the walls.
      text: Any knock swings the beam across everyone standing. Crawl, or keep behind the iron screen.
      harm: 2 dodge
      shape: turret
      spot: behind the iron screen
      nook: at the foot of the lamp
      ploy: Aim the lamp from behind its screen, and <foe> is dazzled for a turn. The handle burns through gloves [harm 1 endure].
      props: [lamp]
    - name: Upper Circle
      seen: Benches drop steeply to a gap in the balcony rail. Orange peel covers the middle steps.
      text: Whoever runs or is pushed there goes over, forty feet down. Climbing across the benches is safe.
      harm: 3 dodge
      shape: stair
      spot: under the balcony’s overhang
      nook: beneath a front-row seat
      props: [benches, stairs]
      outer: true
    - name: Wave Machine
      seen: Rows of tin waves cross the floor, their edges bright. A wheeled boat waits alongside.
      text: Stepping between them starts them rolling, like saws. The boat rides over safely.
      harm: 3 dodge
      shape: hall
      spot: on the pasteboard shore
      nook: between the two tallest waves
      ploy: Escape from <foe> in the wheeled boat, and whoever follows is stranded among the blades. The boat cannot bring you back.
      props: [spikes, gears, boat]
      outer: true
    - name: Mask Room
      seen: Masks lean from their shelves, straps twitching. A dust curtain hangs along one side.
      text: They leap on any bare face within reach, and smother it. Cover up, or go behind the curtain.
      harm: 2 resist
      shape: octagon
      spot: behind a dust curtain
      nook: under the shelf of villains
      ploy: Back <foe> against the shelves, and a mask clings on for a turn. You must come within their reach too.
      props: [shelves, curtain]
    opportunity:
    - name: Royal Box
      seen: Beyond the gilt chairs, a cracked cherub leans far out, with a bag hooked on his arrow.
      text: He breaks under a grown person’s weight [harm 2 dodge]. The bag holds <treasure>.
      shape: apse
      spot: among the gilt chairs
      nook: behind the velvet swags
      props: [throne, statue, curtain]
    - name: Prop Store
      seen: Cork crowns and wooden swords are stacked to the roof. Only one low shelf sags.
      text: Unloading it topples the stack [harm 2 dodge], unless someone braces it. Among the fakes is <treasure>.
      shape: nave
      spot: beside a pasteboard throne
      nook: in a canvas tomb
      props: [shelves, throne, coffin]
      outer: true
    - name: Star’s Room
      seen: Dead bouquets fill the bath. An enormous parrot sits on a jewel case.
      text: It bites to the bone [threat 2], but stands up to bow if extravagantly praised. The case holds <treasure>.
      shape: chamber
      spot: before the long mirror
      nook: under a heap of wigs
      props: [bird, tub, flowers]
    - name: Manager’s Office
      seen: The safe behind the desk is cardboard, but the wastebasket is bolted down.
      text: Under the rejected tragedies lies a mantrap [harm 2 dodge], and under that is <treasure>.
      shape: chamber
      spot: behind the desk
      nook: under the unpaid bills
      props: [desk, basket, chest]
      outer: true
    - name: Conjuror’s Cupboard
      seen: A casket sits inside a tall cabinet, whose sides are full of slots.
      text: Lifting it drives twelve swords through the slots [harm 3 dodge]. The floor is out of their reach. It holds <treasure>.
      shape: closet
      spot: beside the sawing table
      nook: in the conjuror’s trunk
      props: [chest, table, cage]
    - name: Lost Property
      seen: Gloves heap the counter, drumming their fingers. One parcel sits in a cage behind.
      text: The gloves throttle [threat 2] anyone who cannot name a thing they have truly lost. The parcel holds <treasure>.
      shape: ell
      spot: among the umbrella stands
      nook: in an unclaimed trunk
      props: [cage, desk, chest]
      outer: true
    - name: Cloud Loft
      seen: A god’s chariot dangles over a drop, among woollen clouds. A bundle lies on its seat.
      text: Its rope parts under a rider [harm 2 dodge], but it can be hooked in. The bundle holds <treasure>.
      shape: shaft
      spot: among the woollen clouds
      nook: behind the tin moon
      props: [cart, ropes]
    - name: Crush Bar
      seen: Five hundred glasses stand in a pyramid, on a cloth with a lump under it.
      text: A clumsy pull brings them down [harm 1 dodge], and everybody hears. The lump is <treasure>.
      shape: gallery
      spot: between the marble tables
      nook: behind the gin barrel
      props: [bottles, table, barrels]
      outer: true
    normal:
    - A corridor papered with playbills, all for farewell performances.
    - Steep steps, worn hollow by late entrances.
    - A stout ramp, built for the elephant.
    - Two baize doors that close without a sound.
    - A catwalk where paper snow drifts round your ankles.
    - A passage carpeted for exactly half its length.
    - An iron spiral stair, snagged with swan feathers.
    - A canvas street, narrowing sharply to suggest distance.
    blocked:
    - text: The iron fire curtain is down. Crank it up (<at>), or heave it and risk your fingers [harm 1 dodge].
      key: A gilt Cupid aims a crank handle instead of a bow.
    - text: The pass door is padlocked. Unlock it (<at>), or force it with a crash that carries to the back row.
      key: A stuffed spaniel wears a padlock key on its collar.
    - text: The stairs have become scenery elsewhere. Hang the silk ladder (<at>), or climb without your packs.
      key: A silk ladder lies coiled, labelled FOR THE BALCONY SCENE.
    - text: A dead usher bars the aisle. Show him a pass (<at>), or walk through him and shiver [harm 1 resist].
      key: A critic’s free pass is pinned up by a thrown dagger.
    - text: A wind machine roars across the corridor. Chock it (<at>), or crawl past and lose every loose paper.
      key: A wooden cheese, labelled WIND MACHINE CHOCK, has been nibbled.
    - text: A canvas dragon plugs the passage. Unlace it with the buttonhook (<at>), or pass its working flame [harm 2 dodge].
      key: A buttonhook tagged DRAGON ONLY sticks out of a pincushion.
    hidden:
    - text: A door painted on a backcloth, which really opens.
      clue: One painted door has had the paint worn off its handle.
    - text: The stage ghost’s crawlway, under a loose board.
      clue: Floury footprints stop in the middle of the floor.
    - text: An admirer’s private stair, behind a portrait of his wife.
      clue: Rose petals are trapped under the edge of a tall portrait.
    - text: A revolving flat, painted as a fireplace, left over from a farce.
      clue: Half a pair of trousers protrudes from a picture of a fireplace.
    - text: The actors’ escape from creditors, through a bottomless trunk.
      clue: A touring trunk is screwed down, and whistles with the draught.
    - text: A sprung hatch in the panelling, made for a harlequin to dive through.
      clue: Spangles cling to one wall panel, at chest height.
    entrances:
    - The scenery doors roll back for anyone who knocks and shouts “Delivery!”
    - At half past seven every evening, the gallery door unbolts itself for ten minutes.
    - On the clock’s first step, a fire ladder rattles down into the alley.
    extras:
    - An understudy waits <spot>, as he has for twenty years. He can pass for anyone, once, and is sick with nerves.
    - A bladder of stage blood is tucked <nook>. Whoever bursts it seems dead for a turn, after a long speech.
    - The back half of a pantomime horse grazes <spot>. She will carry baggage for anyone who helps look for her husband.
    - An orange seller has her pitch <spot>. A penny buys fruit; sixpence buys who went by, and in whose hat.
    - Opera glasses have been left <nook>. Through them, anyone who is lying appears to be wearing greasepaint.
    wandering:
    - The theatre cat bolts between your legs with a wig, at the top of some steps [harm 1 dodge].
    - A call boy’s ghost [threat 1] gives you five minutes, then starts dragging you towards the stage.
    - Moths in the shape of a ball gown [threat 2] curtsey, and begin on your clothes.
    - <name>, a playwright, blocks the way, and reads you the first act at the top of their voice.
    - Two eloping marionettes [threat 1], each working the other’s strings, try to garrotte the witnesses.
    - The fire watchman [threat 2] stalks your torch with a bucket, and then with an axe.
    - A fencing master [threat 3] takes you for his two o’clock lesson. The button is off his foil.
    - Three creditors [threat 2] seize anything that looks like a costume, with you in it.
    - A canvas castle leans slowly out, and falls on everyone not standing where its window is [harm 2 dodge].
    - Both halves of a pantomime cow [threat 2], no longer speaking, charge you from opposite sides.
    loot:
    - a paste tiara, in which someone has hidden real diamonds [worth 4]
    - a stick of greasepaint that gives its wearer any one face, once [worth 3]
    - a pair of dancing slippers that make no sound [worth 2]
    - a silver dagger, whose blade slides harmlessly into the hilt [worth 2]
    - a famous tragedy in manuscript, with its original happy ending [worth 3]
    - a gold snuffbox, thrown by a duke in admiration or anger [worth 3]
    - a tin of lozenges, each making one whisper carry a mile [worth 2]
    - an ivory token, good for a box on any night [worth 2]
    - a pinch of flash powder, in a demon’s signet ring [worth 1]
    - a silver onion, for weeping on cue [worth 1]
    gates:
    - text: A revolving floor has stuck at full speed, and flings people at the walls [harm 2 dodge].
      ways: Leap for the still centre, cut the drive rope beneath, or swing over on a curtain.
    - text: The floor ahead is only painted canvas, stretched over a deep cellar [harm 2 dodge].
      ways: Feel out the one joist, lay scenery across, or rig a flying harness.
    - text: A dead doorkeeper [threat 3] admits members of the company, and throws everyone else downstairs.
      ways: Audition, arrive carrying scenery, or ask about the night he went on as the king.
    - text: A hell’s mouth, left from an old play, gnashes and spouts real fire [harm 3 dodge].
      ways: Prop the jaws, slit the bellows behind its ear, or dive through in wet blankets.
    upheavals:
    - verb: call a scene change
      control: A bosun’s whistle <spot> sets all the playhouse’s scenery moving.
      text: Until the next step, painted walls slam across every path [harm 2 dodge]. Anyone who slips through just ahead of one loses all pursuers.
    - verb: start the storm machines
      control: A lever marked TEMPEST <spot> works every storm machine at once.
      text: Until the next step, gales and dried-pea hail sweep every room. Runners fall [harm 1 dodge], and the thunder covers any noise.
    - verb: spring every trapdoor
      control: A master bolt <spot> holds all the playhouse’s trapdoors shut.
      text: Until the next step, holes gape in every path [harm 2 dodge]. Whoever climbs down one can come up in any neighbouring room.
