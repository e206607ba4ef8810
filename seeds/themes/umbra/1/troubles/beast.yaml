troubles:
  beast:
    about: A monster or a wild animal, and those in its path.
    signs:
    - Claw marks score the ground <spot>, a hand deep.
    - Half of a ewe has been pushed <nook>, and covered.
    - Coarse hair is caught <spot>, above head height.
    - A boar spear lies <spot>, bitten through.
    - A shepherd’s torn smock is caught <spot>.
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
    - titles: [The Black Dog’s Due, Do Not Look Round, Old Shuck]
      avoid: [farmstead, lead-mine, sewer, sunken-temple, wizards-tower, wreck]
      shape: hunter
      opening: A black dog was buried alive here long ago, to guard the graves of this place. Men digging for stone have scattered its bones, and now it hunts. It has killed two who looked at it. A third digger is trapped here with his daughter.
      hook: A man sits by the way in, with his eyes bound. They dug up a dog’s bones, he says, and now it kills whoever looks at it. His brother and his niece are still in there. He holds out his wages with a shaking hand.
      rule: The dog walks close behind people, and bites whoever looks at it or runs.
      rulings:
      - In each location it growls at one person, and makes them look [harm 0 resist].
      - The blindfolded are safe from it, but blunder into Dangers.
      - It bites once, and falls in behind again. A reflection counts as looking.
      tick: when the dog kills
      solution:
      - The party walks slowly, with something breathing behind it, and finds the diggers at <at far>.
      - They gather the bones at <at side>, and win the skull from Rudge.
      - They bargain with the dog at its grave, then stop the unguarded dead.
      showdown:
        begins: When the party comes to the grave, at <at deep>, the dog walks round in front of them, and waits for an offer.
        each-round: It growls in one person’s face, to make them look. The grave’s edge gives way under anyone blindfolded [harm 2 dodge].
        won: Give it a reason to lie down. It accepts its own bones, with the skull, or somebody’s oath to lie there within the year.
        lost: The digger tears off his bandage, and dies in front of his daughter. Then it follows the party, wherever they go.
        after: While the grave stood empty, three of the dead [threat 2] rose. They have left <at side> for <at door>, where the blindfolded man who hired the party still sits. None must reach him.
      pieces:
        dog:
          who: the black dog
          at: near
          look: Something huge and black, at the edge of your eye.
          text: It stands <spot>, with its head low.
          wants: something to guard
          manner: Follows the party, and takes no food or kindness.
          threat: {rank: 5}
          special: Its bite is cold, and does not bleed [harm 3 endure].
        diggers:
          who: the diggers
          at: far
          look: A man with bandaged eyes, and a girl leading him.
          text: They crouch <spot>.
          wants: not to look
          manner: The girl keeps her eyes down, and explains the rule. She knows that the dog wants its bones reburied, and that Rudge has the skull.
          threat: {rank: 1, number: 2}
        carter:
          who: Rudge the carter
          at: hub
          look: A man with his hat pulled low, and three more with picks.
          text: He ropes a load <spot>, with three men [threat 1].
          wants: to sell the skull
          manner: Has the skull, and a buyer. He asks a high price [worth 3], and fights thieves. He keeps his eyes on the ground.
          threat: {rank: 3, armour: 1}
      things:
      - at: deep
        text: The dog’s grave lies open here. It is small, and the sides are scored by claws.
        rumour: The diggers began at <where>.
      - at: side
        text: Most of the dog’s bones lie <spot>, in a heap of sharp rubble [harm 1 dodge]. The skull is missing.
        rumour: They tipped the spoil at <where>.
      uses:
      - A mourner’s deep hood lies <nook>. Its wearer sees only the ground, and cannot be made to look.
      - A silver mirror [worth 2] lies <nook>. Held before an enemy, it shows him the dog.
      - A dead digger lies <spot>, on his purse [worth 1]. The dog is reflected in his open eyes.
      levers:
      - at: door
        text: An iron collar lies <nook>, with the name Trust. The dog never growls at one who has called it that.
        snag: It first takes the caller’s hand in its jaws [harm 2 endure].
        rumour: The first thing that they dug up was thrown down at <where>.
      secrets:
      - at: far
        text: A mason’s note lies <nook>. The dog was a child’s pet, and took a week to die. Reburied, it will be shut in the dark again.
        out: The dog whines in the grave. The girl says that it took a week to die there. Cover it, to keep watch in the dark, or bid it go free.
        when: after
        end: If the dog is freed, the dead here walk by winter. If it is buried, it howls on still nights.
        rumour: The mason who buried the dog left a confession at <where>.
      steps:
      - text: The dog goes to the diggers, and stands at the man’s back until the party comes.
        move: {dog: far}
      - text: Rudge starts out, and gets as far as <at near>. His men attack anyone in the way.
        move: {carter: near}
      - text: The dog goes after the skull, and stands in the path of whoever has it.
        move: {dog: carter}
      - text: Rudge leaves, with the dog behind him. It will walk the high road from now on.
        move: {carter: gone, dog: gone}
      gate:
        text: This way is a narrow ledge over a drop [harm 2 dodge]. Two red eyes wait at the other end.
        ways: Crawl with your face down, or cross blindfolded on a rope.
      wandering:
      - One of Rudge’s men [threat 1], mad with fear, swings his pick at any sound.
      - One of the unguarded dead [threat 2] has risen.
      - A voice behind the party says a name, in a friend’s tone.
      errands:
      - goal: the child’s grave
        lead: A small ball lies at the way in.
        text: The dog’s first owner lies <spot>, under a leaning stone [harm 2 dodge]. Buried beside her, it would be content, and still keep watch.
      - goal: the skull’s buyer
        lead: A fine horse is tied at the way in.
        text: A sorcerer’s agent [threat 3] waits <spot>, with Rudge’s price [worth 3]. Through her smoked glasses the dog can be safely seen.
      ends:
      - If the dog is settled, the diggers give all their wages [worth 2].
      - If not, each of the party will see it once more, some day.
    - titles: [The Worm of the Well, Nine Cows’ Milk, The Heir’s Sin]
      avoid: [barrow, crypt, gaol, sewer, wizards-tower, wreck]
      shape: stop-the-foe
      opening: A young lord once cast a nameless thing into a well. It grew into a worm sixty feet long, which lairs here, and joins together when it is cut. The village has kept it quiet with milk, but the cows are dry. Tonight it is to be given a herd girl, Elsa.
      hook: The cattle along this road are starved and dry. A grey-haired knight sits by the way, too lame to mount. He let the worm live when he was a boy, he says, and now they are giving it a child. He offers you his lands.
      rule: Every wound cuts a piece from the worm. The piece crawls back next round and heals it, unless it is burned or swept away.
      rulings:
      - Seizing a piece, and throwing it, takes a person’s round.
      - Burning a piece takes a bonfire or pitch. In its lair, the worm smothers any fire.
      - The worm follows milk wherever it is carried.
      tick: when the worm feeds
      solution:
      - The party meets the steward’s men, at <at hub>, and hears how the worm heals.
      - They free Elsa, fetch the armour, and choose a killing ground.
      - They draw the worm there and cut it apart, then hunt its head.
      showdown:
        begins: When the worm is attacked, in its lair or wherever milk has led it, it fills that place with its coils.
        each-round: It bites whoever smells most of milk, and crushes one other person [harm 2 endure].
        won: Burn three pieces, or let running water take them, and it falls. Wounds only slow it, so the party must choose its ground.
        lost: It swallows one of the fallen, who is never found. It goes back to <at deep>, whole, and waits for Elsa.
        after: The head tears free [threat 3], and writhes towards <at door>, where the lame knight has dragged himself to meet it. It must be caught and pinned before it reaches him.
      pieces:
        worm:
          who: the worm
          at: deep
          look: A wet, white thing, thick as an oak, with nine holes for gills.
          text: It lies coiled here, among bones.
          wants: to be fed
          manner: Is blind, and hunts by smell. It bites whatever touches it.
          threat: {rank: 4, armour: 1}
          special: Its breath sickens [harm 1 endure].
        steward:
          who: the steward’s men
          at: hub
          look: Five ashamed men, leading a girl who has been washed in milk.
          text: They rest <spot>.
          wants: one more quiet month
          manner: Have seen it heal, and stop anyone who would enrage it. They give up Elsa to whoever wears the knight’s armour.
          threat: {rank: 2, number: 5}
        girl:
          who: Elsa
          at: hub
          look: A herd girl, with her hair still dripping white.
          text: She sits with her hands tied.
          wants: to live
          manner: Drew the lot fairly. The worm follows her as it does milk. She will be bait, if somebody stands beside her.
          threat: {rank: 1}
      uses:
      - The last churn of milk stands <spot>, sealed so that the worm cannot smell it.
      - A cauldron of pitch stands <spot>, ready to light. It would burn any piece.
      - A chained chest stands <spot>. It holds a dead champion’s gold [worth 3], and a living piece of the worm [threat 2].
      levers:
      - at: far
        text: The knight’s armour stands <spot>, set all over with blades. The worm loses a piece whenever it crushes the wearer.
        snag: The wearer is still crushed, and the blades cut anyone who helps them [harm 1 dodge].
        rumour: The knight had armour forged against it, and left it at <where>.
      - at: side
        text: A sluice chain hangs <spot>. Pulled, it sends a torrent through this location, which sweeps away each piece as it is cut.
        snag: The fight must be brought here, and fought waist deep. Anyone who falls goes with the pieces [harm 2 dodge].
        rumour: The water runs hard at <where>.
      secrets:
      - at: near
        text: A wise woman’s warning is tied <nook>. Whoever kills the worm must kill the next living thing that greets them, or their line is cursed.
        out: The worm speaks. Its killer must slay whoever greets them first, or their line is cursed. Elsa is running to them, with her arms out. Strike her, or bear the curse.
        when: after
        end: If the killer bears the curse, none of their family will die in bed. If Elsa dies, the village stones them.
        rumour: The knight read a warning at <where>, and never fought.
      steps:
      - text: The worm goes hunting, to <at far>. It attacks whatever it meets.
        move: {worm: far}
      - text: The steward’s men stake Elsa out in the lair, and stand guard against rescuers.
        move: {steward: deep, girl: deep}
      - text: The worm comes home, and begins to circle her.
        move: {worm: deep}
      - text: It eats her, and will never again take milk.
        move: {girl: gone}
      gate:
        text: A loop of the worm’s cast skin blocks this way, slick with venom [harm 2 endure].
        ways: Burn it, wash it down, or crawl through the inside.
      wandering:
      - A severed length of the worm [threat 2] gropes along the path.
      - A starved bull [threat 3] has broken loose.
      - The worm’s slime lies across the path, and burns the skin [harm 2 endure].
      errands:
      - goal: the well
        lead: A bucket lies at the way in, crushed flat.
        text: The old well is here, full of the worm’s young [threat 2]. A flask of its water destroys one piece, as fire does.
      - goal: the wise woman
        lead: A hazel wand is stuck in the ground.
        text: The wise woman lies <spot>, trapped by a fall [harm 2 dodge]. She gives the party an old, sick hound, which will run to greet them first.
      ends:
      - If the worm dies, the knight gives the party his lands [worth 4]. He does not live out the year.
      - If not, a child is chosen by lot each month.
    - titles: [The Wolves’ Foundling, Milk Brother, The Winter Pack]
      avoid: [crypt, farmstead, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: two-factions
      opening: Wolves raised a lost girl, and she now leads them. They have killed two shepherds, and she has taken a village baby to replace a dead cub. Hunters have tracked them to their den here. The chief hunter, Garrod, is her father, and believes her long dead.
      hook: A cradle was emptied last night, and the latch had been lifted. There were wolf tracks in the snow, and among them the prints of small bare feet. The hunters have gone in with fire and poison. The mother fears that they will kill her child too.
      rule: The wolves do not attack anyone who carries the pack’s scent and crawls.
      rulings:
      - A pelt gives the scent, and so does earth from their trails, rubbed on the skin.
      - A crawler cannot use a weapon or shield.
      - The hunters shoot at anything that crawls.
      tick: when a wolf or a hunter is killed
      solution:
      - The party meets Garrod, at <at near>, and crawls through the pack or fights it.
      - They see the girl, at <at deep>, free the cub, and show Garrod the doll.
      - They fight for the wolves or the hunters, and carry the baby home.
      showdown:
        begins: When anyone reaches for the baby, at <at deep>, the hunters rush in with fire, and the pack turns. The party must take a side.
        each-round: Three wolves or three hunters attack the party, whichever it stands against. Any fire scorches one person [harm 1 dodge].
        won: Break the other side, which runs when three have fallen. The girl is stunned in the rout, and the baby can be taken.
        lost: The girl is killed, and the baby too if she holds it. The winners drive the party to <at door>.
        after: The baby must reach its mother, at <at door>. A lone wolf [threat 3], maddened by poison, follows its crying, and heeds no scent. Traps lie on the way [harm 2 dodge].
      pieces:
        girl:
          who: the wolf girl
          at: deep
          look: A matted child of ten, on all fours, with a baby under her.
          text: She lies <spot>, keeping it warm.
          wants: her cub
          manner: Has no words, and fights for the baby. She has no milk to give it, and it is failing.
          threat: {rank: 2}
          special: She goes for the throat.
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
          who: Garrod
          at: near
          look: A grey, silent huntsman, and five men with bows.
          text: He poisons a carcass <spot>, with his hunters [threat 2].
          wants: every pelt
          manner: Thinks that the baby is dead, and pays [worth 2] for help. Told without proof that the wolf girl is his, he strikes the speaker.
          threat: {rank: 3, armour: 1}
      uses:
      - A fresh wolfskin is pegged out <spot>. It would scent three people.
      - Wolf traps are hidden <spot> [harm 2 dodge], at the height of a crawler’s face.
      - A bear [threat 4] sleeps <spot>, on a dead pedlar’s pack [worth 3]. It wakes at the smell of wolf.
      levers:
      - at: far
        text: A cub whimpers <spot>, in a snare. Freed, it runs to the girl, who lays the baby aside, clear of any fighting.
        snag: Steel traps ring it [harm 2 dodge], and its crying draws two hounds [threat 2].
        rumour: Something small has been yelping at <where>.
      - at: side
        text: A rag doll lies <nook>, with Garrod’s stitching. Shown it, he knows his daughter, and forbids the use of fire.
        snag: An old, scarred wolf [threat 3] guards it.
        rumour: The child had another lair, at <where>.
      secrets:
      - at: side
        text: A small, rotted tether is tied <spot>. Garrod left her here himself, in the famine, when she was three.
        out: The oldest hunter says that the girl is Garrod’s, and that he tied her out to die. Send her home in a net, or let her run.
        when: after
        end: Taken home, the girl lives caged, and learns ten words. Left, she leads the pack against the flocks again.
        rumour: Garrod will not go near <where>.
      steps:
      - text: The hunters push in to <at hub>, shooting at whatever moves. The pack flees to <at far>.
        move: {hunters: hub, pack: far}
      - text: The pack circles to <at near>, and attacks anyone who walks upright.
        move: {pack: near}
      - text: The hunters reach the den, and light their brands. The pack races back.
        move: {hunters: deep, pack: deep}
      - text: The den is burned out. Garrod turns over two small bodies.
        move: {girl: gone, pack: gone}
      gate:
        text: The hunters have strung a net across this way, hung with hooks [harm 1 dodge], and left a hound [threat 2].
        ways: Call the hound off in Garrod’s name, feed it, or go under where the girl has dug.
      wandering:
      - A hound [threat 2] has slipped its leash, and goes for any smell of wolf.
      - A young hunter [threat 1] looses an arrow at the first sound [harm 2 dodge].
      - The baby cries, one path away, and stops.
      errands:
      - goal: milk for the baby
        lead: A goat’s bell sounds within.
        text: A goat in milk is stranded here, on a crumbling ledge [harm 2 dodge]. The girl would let it suckle the baby, and the clock goes back one step.
      - goal: the old she-wolf
        lead: White hairs are caught at the way in.
        text: The wolf who suckled the girl lies <spot>, in a trap, and bites [threat 3]. Freed, she walks beside the party, and the pack lets it stand upright.
      ends:
      - If the baby comes home, its parents give their only cow [worth 2].
      - If the pack is destroyed, the bounty is paid [worth 3].
