troubles:
  beast:
    about: A monster or a wild animal, and those in its path.
    signs:
    - Claw marks score the ground <spot>, a hand deep.
    - Half of a ewe has been pushed <nook>, for later.
    - Coarse hair is caught <spot>, above head height.
    - A boar spear lies <spot>, bitten through.
    - Dung lies <spot>, with a buckle in it.
    - A trap has been sprung <spot>, and flattened.
    - Something heavy has slept <spot>, and it is warm.
    - A hound’s collar lies <nook>, still fastened.
    - A rank smell hangs <spot>.
    - Bones are cracked for marrow <spot>.
    - A tether ends <spot>, in a frayed stump.
    - A hunter’s horn lies <nook>, full of blood.
    - A drag mark passes <spot>, with finger furrows.
    - A tooth is stuck fast <spot>, as long as a thumb.
    - Small birds have fallen silent <spot>.
    spread:
    - The creature lay up here when it was smaller.
    - Hunters made their camp here, and left in the night.
    - What it does not eat at once, it brings here.
    - Flocks were driven in here for safety, and could not be got out.
    - Every other animal in the district has crowded into this place.
    - Someone used to come here to feed it.
    plots:
    - titles: [The Black Dog’s Due, Three Times Seen, Old Shuck]
      avoid: [farmstead, lead-mine, sewer, sunken-temple, wizards-tower, wreck]
      shape: hunter
      opening: A black dog was buried alive here, to guard the dead. Diggers have carted off its bones with the rubble, and now it has nothing to guard, and hunts. Whoever meets its eyes three times dies. Two of the diggers have met them twice.
      hook: A man is sitting in the road with a sack over his head. He has seen the dog twice, he says, and his mate and his daughter are still in there. They only took some old bones. He holds out his wages, blindly.
      rule: The dog attacks only those who look at it or run. Meeting its eyes hurts [harm 2 resist], and the third time kills.
      rulings:
      - It walks just behind people, breathing, to make them turn.
      - It does the same to enemies. It will not step over its own bones.
      tick: whenever someone meets its eyes
      solution:
      - The party walks slowly, with something breathing behind it, and finds the diggers at <at far>.
      - They win back the dog’s bones from the carter, and from <at side>.
      - They rebury them at <at deep>, without looking round.
      showdown:
        begins: As the first bone goes into the grave, the dog comes and stands across it. The carter’s men arrive to get their goods back.
        each-round: The dog puts its face before one person, who must save or look [harm 0 resist]. The carter’s men attack anyone whose eyes are shut.
        won: Laying out the bones and covering them takes four rounds blind, or two with open eyes. With the collar on, it lies down at once.
        lost: The bones are scattered, and the dog takes the skull to <at hub>. Play the next step at once.
      pieces:
        dog:
          who: the black dog
          at: near
          look: A dog as big as a calf. You see it from the side.
          text: It stands <spot>, with its head low.
          wants: something to guard
          manner: Follows the party closely, making no attack until it is looked at. It never harms a child.
          threat: {rank: 5}
          special: Its bite is cold, and does not bleed [harm 3 endure].
        diggers:
          who: the diggers
          at: far
          look: A man with bandaged eyes, and a girl leading him.
          text: They crouch <spot>.
          wants: not to look
          manner: The girl explains the dog, and can look at it safely. She knows where the grave was, and who has the skull.
          threat: {rank: 1, number: 2}
        carter:
          who: Rudge the carter
          at: hub
          look: A man with his hat pulled low, and three more with picks.
          text: They are loading a cart <spot>.
          wants: to sell the skull
          manner: Has the skull, and a buyer. He asks a high price [worth 3], and fights thieves. His men bolt at a growl, and are killed.
          threat: {rank: 2, number: 4, armour: 1}
      things:
      - at: deep
        text: The dog’s grave lies open <spot>. It is small, and the sides are scored by claws.
        rumour: The diggers began at <where>.
      - at: side
        text: Most of the dog’s bones lie <spot>, in a heap of sharp rubble [harm 1 dodge]. The skull is missing.
        rumour: They tipped the spoil at <where>.
      uses:
      - A pair of horse blinkers lies <nook>.
      - A long mirror leans <spot>, among the salvage [worth 2]. It shows whatever is behind you.
      - A dead digger lies <spot>, looking over his shoulder. One of the dog’s ribs is in his hand.
      levers:
      - at: door
        text: An iron collar lies <nook>, with the name Trust. Called by it and collared, the dog obeys one order.
        snag: The collar must be buckled by feel, from in front. The girl could do it, if her father allowed.
        rumour: The first thing that they dug up was thrown down at <where>.
      secrets:
      - at: far
        text: A mason’s note lies <nook>. The dog was a child’s pet, and took a week to die. Reburied, it will be shut in the dark again.
        out: At the graveside the dog whines, and the girl says that it does not want to go back. Burning the bones would free it, and leave the dead here unguarded.
        end: If it is freed, the dead here begin to walk by winter. If it is buried, it howls on still nights.
        rumour: Someone was sorry, and wrote it down at <where>.
      steps:
      - text: The dog goes to the diggers, and breathes on the man’s neck.
        move: {dog: far}
      - text: Rudge takes his cart towards the way out, and runs down anyone in front [harm 2 dodge].
        move: {carter: near}
      - text: The digger looks, and dies. The dog goes after the skull, and now attacks anyone who carries a bone.
        move: {dog: carter}
      - text: The cart leaves, with the dog behind it. It will walk the high road from now on.
        move: {carter: gone, dog: gone}
      gate:
        text: This way is a narrow ledge over a drop [harm 2 dodge]. Two red eyes wait at the other end.
        ways: Cross backwards, cross blind on a rope, or throw a bone ahead.
      wandering:
      - One of Rudge’s men [threat 2] runs by, swinging a pick at everything.
      - One of the unguarded dead [threat 2] has got up.
      - A voice behind the party says a name, in a friend’s tone.
      errands:
      - goal: the child’s grave
        lead: A small ball lies at the way in.
        text: The dog’s first owner lies <spot>, under a leaning stone [harm 2 dodge]. Buried beside her, it would be content, and still keep watch.
      - goal: the skull’s buyer
        lead: A fine horse is tied at the way in.
        text: A sorcerer’s agent [threat 3] waits <spot>, with Rudge’s price [worth 3]. She has smoked glasses, through which the eyes are harmless.
      ends:
      - If the dog is settled, those who saw it lose the count against them. The diggers give all their wages [worth 2].
      - If not, each of the party will see it once more, some day.
    - titles: [The Worm of the Well, Nine Cows’ Milk, What the Heir Threw Back]
      avoid: [sewer, wizards-tower, wreck]
      shape: stop-the-foe
      opening: A young lord once threw an eel down a well. It now lies coiled here, sixty feet long, and joins together when it is cut. The village has kept it quiet with milk, and the cows are dry. Tonight the steward will try it with a herd girl.
      hook: Every cow that you pass is a skeleton. A grey-haired knight is sitting by the road, too lame to mount. He made the thing, he says, when he was a boy, and now they are feeding it children. He offers you his lands.
      rule: The worm’s cut pieces crawl back and rejoin in one round, unless they are carried off, burned or kept apart. It follows the smell of milk.
      rulings:
      - Each solid hit cuts off a piece. With three pieces gone for good, it dies.
      - It always crushes whatever it is coiled round.
      tick: whenever the worm feeds
      solution:
      - The party tracks the worm, and tests it, and runs.
      - They free the herd girl from the steward, at <at hub>, and choose a killing ground.
      - They draw the worm there with milk, and take it apart.
      showdown:
        begins: The worm comes to the bait, and fills the place with its coils. The steward’s men try to drive the party into them.
        each-round: It bites one person, and wraps another [harm 2 endure]. Each loose piece crawls back, unless someone spends the round on it.
        won: Cut off three pieces, and keep them from it. If it wraps the bladed armour, it cuts off one itself in each round.
        lost: It swallows one of the fallen, and goes to <at deep> to digest. They can be cut out alive until the next step.
      pieces:
        worm:
          who: the worm
          at: deep
          look: A wet, white thing as thick as a barrel, with nine holes for gills.
          text: It lies <spot>, round a heap of bones.
          wants: milk, or meat
          manner: Is blind, and slow to start. It never leaves a meal unfinished, and retreats from fire.
          threat: {rank: 4, armour: 1}
          special: Its breath sickens [harm 1 endure].
        steward:
          who: Steward Marl’s men
          at: hub
          look: Five ashamed men, leading a girl who has been washed in milk.
          text: They rest <spot>.
          wants: one more quiet month
          manner: Think that a fight will only enrage it, and stop anyone who tries. They help if they are shown a piece that has stayed dead.
          threat: {rank: 2, number: 5}
        girl:
          who: Elsa
          at: hub
          look: A herd girl, with her hair still dripping white.
          text: She sits with her hands tied.
          wants: not to be brave any more
          manner: Drew the lot fairly. The worm follows her until she has washed. She would act as bait for a real plan.
          threat: {rank: 1}
      uses:
      - The last churn of milk stands <spot>, with a lid.
      - A fire pit smoulders <spot> [harm 2 dodge]. A piece thrown in is gone.
      - A piece cut off years ago lives <spot>, in a chained chest [threat 2], on top of a dead champion’s gold [worth 3].
      levers:
      - at: far
        text: The knight’s armour stands <spot>, set all over with blades. The worm would cut itself to bits on the wearer.
        snag: The wearer is crushed meanwhile [harm 2 endure], and cannot be helped up without wounds.
        rumour: The old knight had something made, and left it at <where>.
      - at: side
        text: A sluice holds back a fast stream <spot>. Opened, it would sweep away every piece as it was cut.
        snag: The fight must be brought here, and fought waist deep. Anyone who falls goes with the pieces [harm 2 dodge].
        rumour: The water runs hard at <where>.
      secrets:
      - at: near
        text: A wise woman’s warning is tied <nook>. Whoever kills the worm must kill the next living thing that greets them, or their line is cursed.
        out: As the worm dies, it speaks the curse. Its killer must slay whoever greets them first. Elsa is already running towards them, with her arms out.
        end: If the killer refuses, none of their family will die in bed. A dog would do, if one could be got there first.
        rumour: The knight had his chance, and something at <where> stopped him.
      steps:
      - text: The worm stirs, and goes hunting. It takes whatever it meets.
        move: {worm: far}
      - text: The steward’s men stake Elsa out, and stand guard against rescuers.
        move: {steward: deep, girl: deep}
      - text: The worm comes home, and begins to circle her.
        move: {worm: deep}
      - text: It eats her, and likes it better than milk.
        move: {girl: gone}
      gate:
        text: A loop of the worm’s cast skin blocks this way, slick with venom [harm 2 endure].
        ways: Burn it, wash it down, or crawl through the inside.
      wandering:
      - A severed length of the worm [threat 2] gropes along the path.
      - A starved bull [threat 3] has broken loose.
      - The path is thick with slime, and slopes towards a drop [harm 2 dodge].
      errands:
      - goal: the well
        lead: A bucket lies at the way in, crushed flat.
        text: The old well opens <spot>, full of the worm’s young [threat 2]. A flask of its water stops any cut on the worm from closing.
      - goal: the wise woman
        lead: A hazel wand is stuck in the ground.
        text: The wise woman lies <spot>, trapped by a fall [harm 2 dodge]. She gives the party an old, sick hound, which will run to greet them first.
      ends:
      - If the worm dies, the knight makes over his lands [worth 4], which are ruined, and goes on pilgrimage.
      - If not, the lots are drawn monthly.
    - titles: [The Wolves’ Foundling, Milk Brother, The Winter Pack]
      avoid: [sewer, sunken-temple, wizards-tower, wreck]
      shape: two-factions
      opening: Wolves raised a lost child, and she now leads them. She opens gates and springs traps, and the pack has killed two shepherds. Hunters have run them to earth here. The chief hunter is her father, and does not know. She has taken a village baby, to replace a dead cub.
      hook: A cradle was emptied last night, and the latch had been lifted. There were wolf tracks in the snow, and among them the prints of small bare feet. The hunters have gone in with fire and poison. The mother is afraid of what they will hit.
      rule: The wolves judge by smell and posture. They do not attack anyone who smells of the pack and keeps their head lower than a wolf’s.
      rulings:
      - Standing up, staring or holding iron ends it.
      - The hunters and their hounds attack anything that smells of wolf, or crawls.
      tick: whenever a wolf or a hunter is killed
      solution:
      - The party meets the hunters at <at near>, who want beaters, and learns about the girl.
      - They crawl in among the pack, at <at deep>, or help to drive it.
      - They get the baby out from between the two.
      showdown:
        begins: The hunters throw in fire, and loose the hounds. The girl picks up the baby, and backs towards a drop.
        each-round: Wolves attack everyone standing. Hunters shoot at everything low. If the girl is hurt or stared at, she takes one step back, of three.
        won: Crawl to her and offer a cub, or sing her cradle song, for two rounds. Or make Garrod call off his men, and she puts it down.
        lost: The pack breaks out to <at far>, with the baby. It will not survive another night’s cold.
      pieces:
        girl:
          who: the wolf girl
          at: deep
          look: A matted child of ten, on all fours, with a baby under her.
          text: She lies <spot>, keeping it warm.
          wants: her cub
          manner: Has no words. She is feeding it chewed meat, and it is failing. She trades for things that she wants more.
          threat: {rank: 2}
          special: She throws stones, hard.
        pack:
          who: the pack
          at: hub
          look: Seven lean wolves, silent.
          text: They lie <spot>, watching the way in.
          wants: to get through the winter
          manner: Circle, and go for the legs. They obey the girl, and run from fire.
          threat: {rank: 2, number: 7}
          special: Two together pull a person down.
        hunters:
          who: Garrod’s hunters
          at: near
          look: Six men with bows and hounds, and one who never speaks of his daughter.
          text: They are poisoning a carcass <spot>.
          wants: every pelt
          manner: Think that the baby is dead, and the footprints a devil’s. They pay [worth 2] for help. Garrod stops only for proof of who she is.
          threat: {rank: 2, number: 6, armour: 1}
      uses:
      - A fresh wolfskin is pegged out <spot>. It would scent three people.
      - A line of wolf traps is hidden <spot> [harm 2 dodge]. A crawler would meet them with the face.
      - A bear [threat 4] sleeps <spot>, on a dead pedlar’s pack [worth 3]. Both sides would scatter if it woke.
      levers:
      - at: far
        text: A live cub whimpers <spot>, at the bottom of a pit trap. The girl would trade the baby for it.
        snag: The pit is staked [harm 2 dodge], and the cub’s crying draws both hounds and wolves.
        rumour: Something small has been yelping at <where>.
      - at: side
        text: A rag doll lies <nook>, in an old den, with Garrod’s own stitching. He would know it, and the song that went with it.
        snag: He calls it a cruel trick, and attacks. He must be held, and made to look at her.
        rumour: The child had another lair, at <where>.
      secrets:
      - at: side
        text: A small, rotted tether is tied <spot>. Garrod left her here himself, in the famine, when she was three.
        out: Garrod wants his daughter netted and brought home. She screams at his smell. The oldest hunter tells the party who tied her out to die.
        end: Taken home, she lives caged, and learns ten words. Left, she leads the pack against the flocks again.
        rumour: Garrod will not go near <where>.
      steps:
      - text: The hunters drag their poisoned carcass in, and shoot at whatever moves.
        move: {hunters: hub, pack: far}
      - text: The pack circles behind the party, and takes the last in line.
        move: {pack: near}
      - text: The hunters reach the den, and light their brands. The pack races back.
        move: {hunters: deep, pack: deep}
      - text: The den is burned out. Garrod turns over two small bodies.
        move: {girl: gone, pack: gone}
      gate:
        text: The hunters have strung a net across this way, hung with hooks [harm 1 dodge], and left a hound [threat 2].
        ways: Call the hound off in Garrod’s name, feed it, or go under where the girl has dug.
      wandering:
      - A poisoned wolf [threat 3] is past caring about smell.
      - A young hunter [threat 1] looses an arrow at the first sound [harm 2 dodge].
      - The baby cries, one path away, and stops.
      errands:
      - goal: a nanny goat
        lead: Goat droppings lead in.
        text: A goat in milk is stranded <spot>, on a crumbling ledge [harm 2 dodge]. With it the baby will last, and the clock goes back one step.
      - goal: the old she-wolf
        lead: White hairs are caught at the way in.
        text: The wolf who suckled the girl lies <spot>, in a trap, and bites [threat 3]. Freed, she walks beside the party, and the pack lets it stand upright.
      ends:
      - If the baby comes home, its parents give their only cow [worth 2]. It is never afraid of dogs.
      - If the pack is destroyed, the bounty is paid [worth 3], and the deer eat the spring corn.
