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
    - Doubters are brought here to think again.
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
      rule: The flock will not touch or hinder whoever holds a white stone, and must kill that person at the last step.
      rulings:
      - They go by the stone and not the face. It can be handed on, or planted.
      - Any white pebble passes, until Ansel looks at it.
      tick: whenever one of the flock is killed
      solution:
      - The party goes in masked, or holding a white stone, among the flock at <at hub>.
      - They find out how the lots are drawn, and what is in the pit.
      - They break the rite at <at deep>, in front of everyone.
      showdown:
        begins: Ansel leads the boy to the pit, and the hymn begins. It has four verses, one to a round.
        each-round: Ansel’s sons attack anyone who speaks. The flock holds one person down, unless that person has a white stone. Ansel keeps her knife on the boy.
        won: Show the false bag, or haul the man from the pit, which takes two rounds. The flock then stands still, and only Ansel and her sons fight.
        lost: The boy is thrown in. He is alive, and the man below will hold off for three rounds.
      pieces:
        ansel:
          who: Mother Ansel
          at: deep
          look: A broad, motherly woman in a fleece, with a boy on her knee.
          text: She combs his hair <spot>.
          wants: to stay needed
          manner: Welcomes strangers, and offers them a place in the next draw. She never admits anything. Cornered, she uses the boy as a shield.
          threat: {rank: 3}
          special: Her knife is smeared with hemlock [harm 3 endure].
        sons:
          who: Ansel’s sons
          at: near
          look: Two big men in rams’ skulls, with mauls.
          text: They hold vigil <spot>.
          wants: no outsiders
          manner: Know about the bag, and believe nothing. They kill anyone who is unmasked, stone or no stone, if the flock is not looking.
          threat: {rank: 3, number: 2, armour: 1}
        flock:
          who: the flock
          at: hub
          look: Twenty farming people in sacking masks, holding hands.
          text: They rehearse a hymn <spot>.
          wants: it to have been worth it
          manner: Have each lost someone, and cannot bear to doubt. They seize unbelievers. Only what they see for themselves will move them.
          threat: {rank: 1, number: 20}
      uses:
      - Four sacking masks lie <nook>, belonging to those already chosen.
      - A lump of chalk lies <nook>. It would whiten three pebbles.
      - The belongings of the dead [worth 3] are heaped <spot>, with a mastiff [threat 2] chained on top.
      levers:
      - at: side
        text: Ansel’s spare lot bag lies <nook>. It has a hidden pocket, and a list of those who spoke against her.
        snag: It is guarded by an adder [threat 1]. The flock must see someone draw from it, twice.
        rumour: Mother Ansel does her sewing at <where>, alone.
      - at: far
        text: A rope ladder lies <spot>. It would reach the bottom of the pit, where the god is a starved pedlar.
        snag: He is mad with hunger [threat 3], and attacks whoever comes down, unless they bring food.
        rumour: A pedlar’s pack was found at <where>, a year ago.
      secrets:
      - at: near
        text: A steward’s letter lies <nook>. The harvests came back because the landlord drained the fields. The eleven deaths bought nothing.
        out: When the rite breaks, a father asks whether his daughter’s death did any good at all. The others wait, some with knives turned towards themselves.
        end: Told the truth, three of them die by their own hands, and it never happens again. Told otherwise, it may.
        rumour: A letter came for the village, and got no farther than <where>.
      steps:
      - text: Ansel’s sons walk the bounds, and attack any stranger that they find alone.
        move: {sons: far}
      - text: The flock goes in to Ansel, singing. They tear the mask from anyone who does not know the words.
        move: {flock: deep}
      - text: The sons take their places by the pit. The boy is given poppy, and cannot run.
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
        text: Last month’s offering lies <spot>, with a broken leg, fending off rats [threat 1]. She climbed out. If the flock sees her alive, half of it turns.
      - goal: the old priest
        lead: A broken cross lies at the way in.
        text: The parish priest is walled up <spot>, behind stones that are ready to fall [harm 2 dodge]. He christened them all, and they will not strike while he is speaking.
      ends:
      - If the boy lives, his mother takes him far away. The flock leaves Ansel’s hoard [worth 3] on the road for the party.
      - If he dies, it is a good harvest.
    - titles: [The Quiet Ones, Give Up Your Name, The Book of the Nameless]
      scale: place
      avoid: [lead-mine, wreck]
      shape: heist
      opening: The Quiet take in the grieving, and write their names in a book. Whoever is written there forgets everything, and works until they drop. Their Prior sells the labour. Thirty people are in the book, and tonight it is sealed in lead and they are marched to the mines.
      hook: A man shows you a portrait of his wife. She went to the Quiet after their baby died, and yesterday she looked straight through him. There is a book, he has heard. He will give you his shop to get her out of it.
      rule: Whoever is called by their true name here must stop and obey one command. The nameless obey anyone who wears grey.
      rulings:
      - The Prior knows every name that has been spoken aloud inside. Note which the players let slip.
      - A name that is torn from the book returns to its owner.
      tick: whenever one of the party’s names is spoken here
      solution:
      - The party takes false names and grey robes, and works among the nameless at <at hub>.
      - They learn the Prior’s habits and his name, and lift the book from <at deep>.
      - They carry it out, tearing pages as they run.
      showdown:
        begins: The book screams when it is moved. The Prior comes with his proctors, and orders the nameless to block the way.
        each-round: The Prior commands one person whose name he knows. The proctors attack the bearer. One person can tear out ten names.
        won: Tear out all thirty, and the freed turn on the proctors. The Prior’s own name stops him for two rounds.
        lost: He writes the beaten into the book. They have until the next step before they forget why that matters.
      pieces:
        prior:
          who: the Prior
          at: deep
          look: A soft-voiced man in grey, with ink on his lips.
          text: He writes <spot>, at a chained book.
          wants: a full book
          manner: Asks each visitor’s name, and what they would like to forget. He leaves the book only to meet a new mourner.
          threat: {rank: 3}
          special: His usual command is “Kneel, and bare your neck” [harm 3 resist].
        proctors:
          who: the proctors
          at: near
          look: Four men in grey, with staves and sharp ears.
          text: They question newcomers <spot>.
          wants: their share
          manner: Admit anyone who weeps convincingly. They carry every name that they hear to the Prior. They can be bought, once.
          threat: {rank: 2, number: 4, armour: 1}
        quiet:
          who: the nameless
          at: hub
          look: Thirty shaven people, with calm faces and bleeding hands.
          text: They are breaking stones <spot>.
          wants: nothing
          manner: Do exactly what the last grey robe told them. One, the man’s wife, hums a cradle song.
          threat: {rank: 1, number: 30}
      uses:
      - Three grey robes lie <nook>, stripped from people who died at work.
      - A war dog [threat 3] guards the Prior’s takings [worth 3] <spot>. Its name is on its collar.
      - A wage list lies <nook>, with the four proctors’ true names.
      levers:
      - at: far
        text: A child’s christening spoon lies <nook>, engraved Emmerich Tull. That is the Prior.
        snag: His old mother keeps it, nameless, and screams if it is taken. She must be ordered not to, by someone in grey.
        rumour: The Prior visits an old woman at <where>, and never speaks.
      - at: side
        text: The key to the book’s chain hangs <spot>, over a vat of molten lead. With it, the book comes away silently.
        snag: The vat tips at a touch [harm 3 dodge]. One of the nameless would fetch it if told, and be maimed.
        rumour: They are melting lead at <where>.
      secrets:
      - at: side
        text: The wife’s own letter lies <nook>. She came knowing everything. She had twice tried to drown herself.
        out: As her page is about to be torn, her husband admits that she will remember the baby, and the river. He cannot decide, and asks the party to.
        end: If her page is torn, she needs watching for a year. If it is kept, she is calm, and does not know him.
        rumour: Those who enter leave a last letter at <where>.
      steps:
      - text: The proctors go through the workers, pulling back hoods, and beat anyone who has hair.
        move: {proctors: hub}
      - text: The Prior walks out to look for intruders, calling every name that he has heard.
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
      - A mine agent and two guards [threat 2] feel the party’s arms, and name a price.
      - A woman falls dead at her work. The next picks up her hammer.
      errands:
      - goal: the first book
        lead: Scraps of written skin lead in.
        text: An older book lies <spot>, among the husks of its names [threat 2]. The Prior is in it. If his page is torn out, he remembers his own grief, and gives up.
      - goal: a runaway
        lead: One grey sandal lies at the way in.
        text: A proctor who repented hides <spot>, behind a tripwire and blade [harm 2 dodge]. He has robes for all, and will walk the party up to the book.
      ends:
      - If the names are freed, thirty people start weeping at once. The shop [worth 3] is signed over.
      - If the Prior lives, he opens a new book in another town.
    - titles: [The Wicker Bride, Who Lit the Fire, Midsummer Ashes]
      avoid: [barrow, crypt, gaol, lead-mine, priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: whodunnit
      opening: Each midsummer the village burns a straw bride here. This year there was a girl inside, Sela. They say that her lover put her there, and will burn him tonight. It was Elder Crane, who holds that the old rite needs a real one. He has already chosen next year’s.
      hook: You smell it before you see it. A village has burned a girl by mistake, inside its midsummer doll, and is building another for the man that it blames. The dead girl’s father does not believe it. He asks for three proofs, before dark.
      rule: Sela’s ash clings to whatever had a part in her death, and slides off all else. Her father gives the party three handfuls.
      rulings:
      - It clings a little to every villager, since all threw a torch.
      - On a proof it clings thickly, and smoulders. On Crane it bursts into flame.
      tick: after a false accusation
      solution:
      - The party questions Joren, at <at hub>, and the elders who condemned him.
      - They try the ash on what they find at <at side>, <at far> and <at deep>.
      - They accuse Crane beside the new pyre.
      showdown:
        begins: Crane takes up the torch, and the party speaks. His mummers close in, and he drops the torch in the straw.
        each-round: The village heeds one proof. The mummers attack its holder. From the third round, Joren burns [harm 2 endure], and so does anyone freeing him.
        won: At the third proof the village turns. Cutting Joren out takes two rounds. Ash thrown on Crane counts as a proof, if it hits.
        lost: The village throws the accusers towards the fire, and Crane leads the singing. They can break out towards <at door>.
      pieces:
        joren:
          who: Joren
          at: hub
          look: A young man with burned hands, being woven into a cage.
          text: He sits <spot>, not resisting.
          wants: to die
          manner: Burned his hands trying to reach her. She had gone to try on the bride’s crown, at an elder’s asking.
        village:
          who: the villagers
          at: hub
          look: Fifteen people with soot on their faces, plaiting straw.
          text: They work without speaking.
          wants: one guilty person
          manner: Each threw a torch, and needs someone else to be to blame. They fight a rescue, and heed proofs.
          threat: {rank: 1, number: 15}
        crane:
          who: Elder Crane
          at: near
          look: A mild old man, with a bandage on his wrist.
          text: He comforts the bereaved <spot>.
          wants: the rite kept properly
          manner: Says that Joren was jealous, and that a dog bit him. He keeps upwind of the ash.
          threat: {rank: 2}
          special: He carries a sickle, and a flask of oil [harm 2 dodge].
        mummers:
          who: the mummers
          at: far
          look: Three figures in straw from head to foot, with flails.
          text: They stand <spot>, quite still.
          wants: the old ways
          manner: Are Crane’s nephews. They follow whoever has a proof, and attack where nobody can see. They burn easily.
          threat: {rank: 3, number: 3}
      things:
      - at: deep
        text: The burned doll stands <spot>. Its door was wired shut from outside, with a thatcher’s knot. Crane is the thatcher.
        rumour: Nobody has been back to <where> since the fire.
        proof: yes
      - at: side
        text: The bride’s crown lies <nook>, with a cup of poppy dregs. A torn cuff is caught in it, bitten through.
        rumour: Sela was seen going to <where>, dressed up.
        proof: yes
      - at: far
        text: Crane’s almanac is hidden <nook>. Every seventh year has a girl’s name. Sela’s is struck through, and her sister’s comes next.
        rumour: The old man keeps the calendar at <where>.
        proof: yes
      uses:
      - A heap of Sela’s ash lies <spot>, over embers [harm 1 endure]. There are two more handfuls.
      - A butt of water and a wet hide stand <spot>. The hide would keep off fire for two rounds.
      - A straw dog [threat 3] crouches <spot>, over the offerings [worth 2]. It moves when the ash is near.
      levers:
      - at: door
        text: A mummer’s straw suit lies <nook>. Crane would speak freely to its wearer, and could be overheard.
        snag: A villager must be brought to listen. The real mummers count themselves, and the suit is tinder.
        rumour: There is a fourth costume at <where>.
      secrets:
      - at: side
        text: A scrap of Sela’s writing lies <nook>. She woke, and called out, and knew her father’s voice in the singing. He had heard her.
        out: Crane, exposed, says that Sela’s father heard her scream and sang louder, for fear of being wrong. The father does not deny it. The village turns to him.
        end: Unless the party stands by him, he walks into the fire, and her sister has nobody.
        rumour: The girl’s father goes to <where>, and stops his ears.
      steps:
      - text: The mummers go to break up the burned doll, and attack anyone beside it.
        move: {mummers: deep}
      - text: Crane goes to fetch his almanac, and sets light to the path behind him [harm 2 dodge].
        move: {crane: far}
      - text: Crane and the mummers come to the cage, and the singing starts.
        move: {crane: hub, mummers: hub}
      - text: Joren burns. The village feels better.
        move: {joren: gone}
      gate:
        text: Burning straw bales have been rolled into this way [harm 2 dodge].
        ways: Rake them apart, go through under something wet, or wait a turn.
      wandering:
      - A burning shape [threat 3] runs past, calling for her father. She strikes at anyone with a torch.
      - Two of Joren’s brothers [threat 2] mean to kill an elder, any elder.
      - A mummer’s snare takes someone by the neck [harm 2 dodge].
      errands:
      - goal: the child who watched
        lead: A doll lies at the way in.
        text: Sela’s small sister hides <spot>, out on a rotten beam [harm 2 dodge]. She saw who carried the sleeping bride, and that is a proof.
      - goal: the earlier brides
        lead: The ground here is grey with old ash.
        text: Five small skeletons lie <spot>, and rise [threat 1] unless greeted kindly. Each is bound with the same knot. They are a proof.
      ends:
      - If Crane is exposed, the village never makes another doll. Sela’s dowry [worth 3] goes to the party.
      - If Joren burns, her sister is asked to try on the crown in seven years.
