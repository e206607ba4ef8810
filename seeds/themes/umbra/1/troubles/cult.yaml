troubles:
  cult:
    about: Believers who have begun to kill for it.
    signs:
    - A sign is daubed <spot>, in tallow and soot.
    - Knees have worn two hollows <spot>.
    - Shorn hair is heaped <nook>, of many colours.
    - A hymn sheet lies <nook>, with the holy names changed.
    - A child’s mask has been dropped <spot>.
    - A cross lies <spot>, carefully sawn in four.
    - Wedding rings fill a bowl <nook>.
    - A knotted scourge is drying <spot>.
    - A list of names is hidden <nook>. Some are ringed.
    - Candle ends stand <spot>, in a spiral.
    - A farewell letter lies <nook>, unsent.
    - Thirteen cups stand <spot>. One is upside down.
    - Someone has written I DO NOT BELIEVE <nook>, very small.
    - A white robe soaks <spot>, in pink water.
    - A peephole has been bored <spot>, at kneeling height.
    spread:
    - The faithful first met here, when there were only three of them.
    - Doubters are brought here, and left without food.
    - What converts give up is carried here by night.
    - One who ran from the faithful got as far as this.
    - The faithful are forbidden to come here, and are not told why.
    - An older worship was held here, from which the new one borrowed.
    plots:
    - titles: [The Lamb’s Supper, One in Ten, The White Stone]
      avoid: [sewer, wreck]
      shape: stop-the-foe
      opening: After three bad harvests, Mother Ansel’s flock draws lots each month, and whoever gets the white stone is killed here. The crops have come back. Tonight it is a boy of nine. Ansel rigs the draw, and the thing that she feeds is only a starved man in a pit.
      hook: A woman with a bandaged head crawls out of a ditch. Her son drew the white stone, she says, and she would not sing, so they clubbed her. They are her neighbours. She has nothing to give you, and asks anyway.
      rule: The flock will not lay a hand on whoever holds a white stone, and will not let that person leave.
      rulings:
      - Any white pebble will do. It can be handed on, or planted.
      - The flock drags any other unmasked stranger to Ansel.
      - Ansel and her sons are not believers.
      tick: when one of the flock is killed
      solution:
      - The party gets past the sons, at <at near>, and goes among the flock.
      - They tamper with the lot bag, and learn who is in the pit.
      - They draw lots against Ansel, then catch what comes out.
      showdown:
        begins: When anyone claims the boy, at <at deep>, Ansel offers a fresh draw before the flock, herself against one stranger at a time.
        each-round: She cheats, and the stranger draws white. Her sons attack that person, to throw them into the pit [harm 2 dodge].
        won: Make her draw the white stone, or show how she cheats. The flock then frees the boy, and she and her sons fight alone.
        lost: The boy is thrown down, and the fall kills him. The beaten are kept for next month’s draw.
        after: The starved man [threat 3] climbs out in the uproar. He has lived on what was thrown to him, and follows the children to <at hub>. He must be killed, or given bread.
      pieces:
        ansel:
          who: Mother Ansel
          at: deep
          look: A broad, motherly woman in a fleece, with a boy on her knee.
          text: She combs his hair at the edge of a pit.
          wants: to stay needed
          manner: Welcomes strangers, and admits nothing. If she dies unexposed, the flock finishes the rite.
          threat: {rank: 3}
          special: Her knife is smeared with hemlock [harm 3 endure].
        sons:
          who: Ansel’s sons
          at: near
          look: Two big men in rams’ skulls, with mauls.
          text: They hold vigil <spot>.
          wants: no outsiders
          manner: Know about the bag. They turn strangers back once, and then kill them out of the flock’s sight.
          threat: {rank: 3, number: 2, armour: 1}
        flock:
          who: the flock
          at: hub
          look: Twenty farming people in sacking masks, holding hands.
          text: They rehearse a hymn here.
          wants: it to have been worth it
          manner: Have each lost someone, and sing over any accusation. Only what they see at the pit will move them.
          threat: {rank: 1, number: 20}
      uses:
      - Four sacking masks lie <nook>, belonging to those already chosen.
      - A lump of chalk lies <nook>. It would whiten three pebbles.
      - The belongings of the dead [worth 3] are heaped <spot>, with a mastiff [threat 2] chained on top.
      levers:
      - at: side
        text: Tonight’s lot bag lies <nook>. Ansel takes her black stone from its hidden pocket. A white one could be put there.
        snag: An adder [threat 1] is kept inside. The sons check the bag, if they see anyone near it.
        rumour: Mother Ansel does her sewing at <where>, alone.
      - at: far
        text: A pedlar’s pack lies <spot>, marked Hugh Dray. The thing in the pit answers to that name. Hearing it, the flock holds back her sons.
        snag: His dog [threat 3] has starved beside it, and lets nobody near without food.
        rumour: A pedlar’s pack was found at <where>, a year ago.
      secrets:
      - at: near
        text: A steward’s letter lies <nook>. The harvests came back because the landlord drained the fields. The eleven deaths bought nothing.
        out: A letter in Ansel’s fleece shows that new drains brought the harvests back. A father asks whether his daughter’s death did any good. Tell him the truth, or lie.
        when: after
        end: Told the truth, three of the flock die by their own hands, and it never happens again. Told otherwise, it may.
        rumour: A letter came for the village, and got no farther than <where>.
      steps:
      - text: Ansel’s sons walk the bounds, and attack any stranger that they find alone.
        move: {sons: far}
      - text: The flock goes in to Ansel, singing. They tear the mask from anyone who does not know the words.
        move: {flock: deep}
      - text: The sons take their places by the pit. The boy is given poppy.
        move: {sons: deep}
      - text: The boy is thrown down. Next month’s bag has a stone for each stranger.
      gate:
        text: A hurdle gate is hung with sheep’s bells, and a scythe is sprung behind it [harm 2 dodge].
        ways: Show a white stone to the child who minds it, muffle the bells, or trip the scythe.
      wandering:
      - A masked woman [threat 1] begs the party to take her daughter away, then screams for help.
      - The sacred ram [threat 3] has been fed on meat.
      - Three of the flock [threat 1] come looking for the boy’s mother, to finish it.
      errands:
      - goal: one who was chosen
        lead: Someone has crawled in here.
        text: Last month’s offering lies <spot>, with a broken leg, fending off rats [threat 1]. She climbed out. She felt the pocket in the bag, and the flock would believe her.
      - goal: the old priest
        lead: A broken cross lies at the way in.
        text: The parish priest is walled up here, behind stones that are ready to fall [harm 2 dodge]. He christened Ansel’s sons, and they will not strike past him.
      ends:
      - If the boy lives, his mother takes him far away. The flock leaves Ansel’s hoard [worth 3] on the road for the party.
      - If he dies, the lots go on until the village is empty.
    - titles: [The Quiet Ones, Give Up Your Name, The Book of the Nameless]
      scale: place
      avoid: [lead-mine, wreck]
      shape: heist
      opening: The Quiet take in the grieving, and write their names in a book. Whoever is written there forgets everything, and works until they drop. Their Prior sells the labour. Thirty people are in the book, and tonight it is sealed in lead and they are marched to the mines.
      hook: A man shows you a portrait of his wife. She went to the Quiet after their baby died, and yesterday she looked straight through him. There is a book, he has heard. He will give you his shop to get her out of it.
      rule: Whoever is called by their true name here must obey one command, for one round.
      rulings:
      - The Prior has ears on the road, and knows the name of whoever spoke to the husband.
      - Those in the book have no names, and obey anyone in grey.
      - A torn page frees its owner, but pages tear only at <at door>.
      tick: when a proctor raises the alarm
      solution:
      - The party gets past the proctors under false names, and works at <at hub>.
      - They find the key or the Prior’s name, and reach the book at <at deep>.
      - They smuggle it out and tear it, then face the mine’s agent.
      showdown:
        begins: When the book leaves its chain, at <at deep>, the proctors start their evening search. They pass only the nameless.
        each-round: Two proctors attack anyone who shows feeling, or answers to a name. Once he misses the book, the Prior hunts its bearer.
        won: Bring the book to <at door> unnoticed, and tear out its pages. Shaven and calm, a thief might pass for one of the nameless.
        lost: The Prior burns the wife’s page, and she is nameless for good. He chains the book again.
        after: The mine’s agent [threat 3] has paid for thirty, and comes to <at door> with three guards [threat 2]. He must be fought, or commanded by the name on his contract, at <at deep>.
      pieces:
        prior:
          who: the Prior
          at: deep
          look: A soft-voiced man in grey, with ink on his lips.
          text: He writes <spot>, at a chained book.
          wants: a full book
          manner: Asks each visitor’s name, and what they would like to forget. Attacked, he shouts for the proctors. Only he or the key can loose the chain.
          threat: {rank: 3}
          special: He says “Kneel”, and cuts the throat [harm 3 resist].
        proctors:
          who: the proctors
          at: near
          look: Four men in grey, with staves and sharp ears.
          text: They question newcomers <spot>.
          wants: their share
          manner: Admit anyone who weeps and gives a name, true or false. They beat anyone found past the workers without a robe.
          threat: {rank: 2, number: 4, armour: 1}
        quiet:
          who: the nameless
          at: hub
          look: Thirty shaven people, with calm faces and bleeding hands.
          text: They are breaking stones here.
          wants: nothing
          manner: Do what the last grey robe told them, but will not fight. One, the man’s wife, hums a cradle song.
          threat: {rank: 0, number: 30}
      uses:
      - Three grey robes lie <nook>, stripped from people who died at work.
      - A war dog [threat 3] guards the Prior’s takings [worth 3] <spot>. Its name is on its collar.
      - A wage list lies <nook>, with the four proctors’ true names.
      levers:
      - at: far
        text: A christening spoon lies <nook>, engraved Emmerich Tull. That is the Prior, who could be commanded to loose the book.
        snag: His old mother keeps it, nameless. Her scream brings two proctors, unless someone in grey forbids it.
        rumour: The Prior visits an old woman at <where>, and never speaks.
      - at: side
        text: The key to the book’s chain hangs <spot>, over a pot of molten lead.
        snag: The pot tips at a touch [harm 3 dodge]. One of the nameless would fetch it if told, and be maimed.
        rumour: They are melting lead at <where>.
      secrets:
      - at: side
        text: The wife’s own letter lies <nook>. She came knowing everything. She had twice tried to drown herself.
        out: One page is left. The husband admits that his wife twice tried to drown herself, and will remember why. He cannot decide. Tear her page, or leave it whole.
        when: after
        end: If the wife’s page is torn, she needs watching for a year. If it is kept, she is calm, and does not know her husband.
        rumour: Those who enter leave a last letter at <where>.
      steps:
      - text: The proctors go through the workers, pulling back hoods, and beat anyone who has hair.
        move: {proctors: hub}
      - text: The Prior walks out to look for intruders, calling the name that he knows.
        move: {prior: near}
      - text: The nameless are roped together and marched to the entrance. The Prior goes back to seal the book.
        move: {quiet: door, prior: deep}
      - text: The lead is poured. None of the thirty lasts two years.
        move: {quiet: gone}
      gate:
        text: Six of the nameless stand here with their arms linked, under a hanging weight [harm 2 dodge].
        ways: Order them aside in a grey robe, lift them away one by one, or crawl between.
      wandering:
      - A nameless giant [threat 4] was told to stop all runners.
      - Two slavers [threat 2] are marking the strongest with tar.
      - A woman falls dead at her work. The next picks up her hammer.
      errands:
      - goal: the first book
        lead: Scraps of written skin lead in.
        text: An older book lies <spot>, among the husks of its names [threat 2]. The Prior is in it. Shown his page, he remembers his grief, and can command nobody.
      - goal: a runaway
        lead: One grey sandal lies at the way in.
        text: A proctor who repented hides <spot>, behind a tripwire and blade [harm 2 dodge]. He has robes for all, and will walk the party up to the book.
      ends:
      - If the names are freed, the shop [worth 3] is signed over.
      - If the Prior lives, he opens a new book in another town.
    - titles: [The Wicker Bride, Who Lit the Fire, Midsummer Ashes]
      avoid: [barrow, crypt, gaol, lead-mine, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: whodunnit
      opening: Each midsummer the village burns a straw bride here. This year there was a girl inside, Sela. They say that her lover put her there, and will burn him tonight. It was Elder Crane, who holds that the old rite needs a real one.
      hook: You smell it before you see it. A village has burned a girl by mistake, inside its midsummer doll, and is building another for the man that it blames. The dead girl’s father does not believe it. He asks for three proofs, before dark.
      rule: Sela’s ash smoulders on whatever had a part in her death, and slides off all else. Her father gives the party a bagful.
      rulings:
      - It smoulders on every villager alike, even Joren and Crane, since all threw a torch.
      - It smoulders on each proof, and slides off Joren’s wire.
      - Thrown on a mummer, it burns him [harm 1 dodge].
      tick: after a false accusation
      solution:
      - The party meets Crane, at <at near>, and hears the case against Joren.
      - They try the ash at <at side>, <at far> and <at deep>, with the mummers behind them.
      - They accuse Crane beside the pyre, then quench Sela.
      showdown:
        begins: When the party accuses anyone, the village gathers at the cage, at <at hub>. By custom, an accuser speaks standing on embers.
        each-round: The embers burn whoever is speaking [harm 1 endure]. Two mummers flail anyone whose claim has no proof.
        won: Turn the village against Crane, with three proofs. He throws his oil at the accuser, and runs, until somebody brings him down.
        lost: Joren burns, with anyone wrongly named. The village drives the party to <at door>.
        after: At dusk Sela rises burning [threat 3], and walks from <at deep> towards those who threw the torches. She stops when she is drenched, or when somebody unwires her wrists [harm 2 endure].
      pieces:
        joren:
          who: Joren
          at: hub
          look: A young man with burned hands, being woven into a cage.
          text: He sits <spot>, not resisting.
          wants: to die
          manner: Quarrelled with her that day, and says only that it is his fault. He was Crane’s apprentice.
        village:
          who: the villagers
          at: hub
          look: Fifteen people with soot on their faces, plaiting straw.
          text: They work without speaking.
          wants: one guilty person
          manner: Found wire in Joren’s pocket, and heard him threaten her. They fight a rescue, and heed only proofs.
          threat: {rank: 1, number: 15}
        crane:
          who: Elder Crane
          at: near
          look: A mild old thatcher, with straw on his sleeves.
          text: He comforts the bereaved <spot>.
          wants: the rite kept properly
          manner: Asks mercy for Joren, and helps the party. His left sleeve hides a bite.
          threat: {rank: 2}
          special: He carries a flask of oil [harm 2 dodge].
        mummers:
          who: the mummers
          at: far
          look: Three figures in straw from head to foot, with flails.
          text: They stand <spot>, quite still.
          wants: the old ways
          manner: Are Crane’s nephews. They follow whoever has a proof, and attack where nobody can see.
          threat: {rank: 3, number: 3}
      things:
      - at: deep
        text: The burned doll stands here, wired shut with a thatcher’s knot. It was tied left-handed. Given a cord, Joren ties with his right, and Crane his left.
        rumour: Nobody has been back to <where> since the fire.
        proof: yes
      - at: side
        text: The bride’s crown lies <nook>, with a cup of poppy dregs. A torn cuff is caught in it, bitten through.
        rumour: Sela was seen going to <where>, dressed up.
        proof: yes
      - at: far
        text: An almanac is hidden <nook>, in Crane’s writing. Every seventh year has a girl’s name. Sela’s is struck through, and her sister’s comes next.
        rumour: The village calendar is kept at <where>.
        proof: yes
      uses:
      - Bundles of straw are heaped <spot>, left over from the doll. Her ash would set them alight.
      - A butt of water and a wet hide stand <spot>. The hide keeps off fire.
      - A straw dog [threat 3] crouches <spot>, over the offerings [worth 2]. It moves when the ash is near.
      levers:
      - at: door
        text: A mummer’s straw suit lies <nook>. Crane would speak freely to its wearer. Overheard, that counts as a proof.
        snag: A villager must be brought to listen, unseen by the real mummers.
        rumour: There is a fourth costume at <where>.
      secrets:
      - at: side
        text: A scrap of Sela’s writing lies <nook>. She woke, and called out, and knew her father’s voice in the singing. He had heard her.
        out: Crane says that Sela’s father heard her scream, and sang louder. The father does not deny it, and walks towards the fire. Hold him back, or let him go.
        when: after
        end: If Sela’s father lives, the village never speaks to him. If he burns, her sister has nobody.
        rumour: The girl’s father goes to <where>, and stops his ears.
      steps:
      - text: The mummers go to the burned doll, and attack anyone beside it.
        move: {mummers: deep}
      - text: Crane goes to fetch his almanac, and carries it. Fire breaks out behind him [harm 2 dodge].
        move: {crane: far}
      - text: Crane and the mummers come to the cage, and the singing starts.
        move: {crane: hub, mummers: hub}
      - text: Joren burns.
        move: {joren: gone}
      gate:
        text: Burning straw bales have been rolled into this way [harm 2 dodge].
        ways: Rake them apart, go through under something wet, or wait a turn.
      wandering:
      - A girl’s voice calls for her father, and the air scorches [harm 1 endure].
      - Two of Joren’s brothers [threat 2] attack anyone who smells of smoke.
      - A mummer’s snare takes someone by the neck [harm 2 dodge].
      errands:
      - goal: the child who watched
        lead: A doll lies at the way in.
        text: Sela’s small sister hides here, out on a rotten bough [harm 2 dodge]. She saw who carried the sleeping bride, and that is a proof.
      - goal: the earlier brides
        lead: The ground here is grey with old ash.
        text: Five small skeletons lie <spot>, and rise [threat 1] unless greeted kindly. Each is bound with the same knot. They are a proof.
      ends:
      - If Crane is exposed, the village never makes another doll. Sela’s dowry [worth 3] goes to the party.
      - If Joren burns, her sister follows in seven years.
