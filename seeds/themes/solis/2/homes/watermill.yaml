frames:
  watermill:
    homes:
    - trouble: devil
      titles: [Ground Young, The Grey Flour, Where the Years Go]
      shape: heist
      centrepiece: Stone Floor
      opening: A devil called the Journeyman has leased the mill, and grinds old people young. Their years come out as grey flour, and the children who ate the village bread have turned eighty. At dawn it becomes permanent. His lease ends, and every year goes home, if he tastes the flour or refuses a customer.
      hook: A tiny old woman stops you, with a skipping rope and a bag of grey flour. She says that she is Zdenka, and seven. The whole school is like this, and the grown-ups are too busy dancing. She offers all her marbles if you will trick the devil in the mill.
      rule: A handful of grey flour ages whatever it lands on by fifty years.
      rulings:
      - Floured people pass for customers, but cannot fight until they spend a round brushing it off. Enemies may duck [harm 0 dodge].
      - Zdenka has plenty. Rope, wood and iron crumble for good. Seeds become trees.
      - Thrown flour does nothing to the Journeyman, who keeps his mouth shut.
      tick: whenever the Journeyman sees through a trick
      solution:
      - Zdenka, at <at door>, explains the lease. The party cases the mill as elderly customers.
      - They get the loaf or the nun, and raid the Lads for the means of disguise.
      - They swindle the Journeyman, at <at deep>, and then race him for Zdenka.
      showdown:
        begins: When the party brings him an offer, the Journeyman leads them to <at deep>. He talks business beside the millstones, with the Lads watching.
        each-round: He asks who they are, then what they want, then what the catch is. After a poor answer he tosses the speaker towards the stones [harm 3 dodge].
        won: Answer all three, then dare him to eat the toasted loaf, or to grind the disguised nun. Any equally sound trick works, if put as a dare.
        lost: He grinds the nearest trickster into a baby, for good. The rest are thrown out at <at door>, and need new faces.
        after: The Journeyman bags Zdenka as his toll, but stakes her on a race from <at deep> to <at door>. He tosses aside whoever is nearest [harm 2 dodge]. He wins unless delayed twice, as by a floured floor or another dare.
      pieces:
        journeyman:
          who: the Journeyman
          at: deep
          look: A neat young man, without a speck on him. His cap sits rather high.
          text: He stands <spot>, tying up sacks.
          wants: a steady trade
          manner: Attacks only those who touch him or the machinery. Accused, he shows his lease. He loves a dare, and toast, but takes no food that he recognises.
          threat: {rank: 5}
          special: He tosses attackers towards the millstones [harm 3 dodge].
        lads:
          who: the Lads
          at: hub
          look: Five strapping youths, in old men’s waistcoats.
          text: They are <spot>, burning their old shawls in a brazier.
          wants: never to be old again
          manner: These are the village’s grandfathers. They admit elderly customers, and beat up anyone else. Told about the children, they change the subject.
          threat: {rank: 3, number: 5}
        zdenka:
          who: Zdenka
          at: door
          look: Four feet tall and wrinkled as a walnut, with ribbons in her white hair.
          wants: to be seven
          manner: Has listened at doors, and knows about the lease, the loaf and the nun. She tires quickly, and asks if anyone has seen her gran.
        nun:
          who: Sister Kunigunde
          at: far
          look: A nun of ninety, with her sleeves rolled up.
          text: She is locked <spot>, in an iron grain cage.
          wants: a word with that devil
          manner: Too holy for him to touch, she means to ask to be ground. She will wear a disguise, but will not tell a lie.
      uses:
      - A bag of acorns lies <nook>. One, floured, is instantly an oak, and flings aside whoever stood there [harm 2 dodge].
      - A cask of new brandy stands <spot>. Floured, it is superb [worth 2], and any of the Lads would desert for it.
      - A pike’s egg floats in a jar <nook>. Floured, it is six feet of pike [threat 3], wherever it was thrown.
      levers:
      - at: side
        text: The last grey loaf lies <nook>. Once it is toasted, the Journeyman will not recognise it.
        snag: A rat [threat 4], huge with age, guards it. The nearest fire is the Lads’ brazier.
        rumour: The baker shut her shop, and threw the last of the batch into <where>.
      - at: far
        text: Disguised, Sister Kunigunde is accepted as a customer. The Journeyman then cannot touch her, and must refuse. Flour would rust her cage open.
        snag: He knows her habit, so she needs a shawl from the Lads. Steal one, or win it at wrestling.
        rumour: A sister of ninety called at the mill, and has been put away at <where>.
      secrets:
      - at: near
        text: A young woman dances <spot>. She is Zdenka’s grandmother, and was one day from death. She has not been told where the years went.
        out: The years start home. Zdenka’s grandmother, now twenty, will die of hers tomorrow. The Journeyman offers to share them among the party instead. Take them, or let her go?
        when: after
        end: If nobody takes the grandmother’s years, she spends her one day skipping with Zdenka. Shared among the party, they come to a grey head each.
        rumour: A girl at <where> knows all the old songs, and is looking for her granddaughter.
      steps:
      - text: The stones quicken, and another young voice whoops. Two more young grandfathers [threat 3] come to throw the party in the river.
      - text: The Lads go to load the morning’s flour, and shut Zdenka in a sack if she is alone.
        move: {lads: door}
      - text: The Journeyman comes out to see the carts off, in high good humour. Grey dust makes everybody’s knees ache.
        move: {journeyman: hub}
      - text: The sun rises, and the carts leave for six more villages. The children stay old for what time they have.
      gate:
        text: A new oak door bars the way, with a tub of grindstones balanced over it [harm 2 dodge].
        ways: Flour the hinges from a distance, grow something under it, or knock, looking old enough.
      wandering:
      - An imp [threat 2] with a scoop flings grey flour in the leader’s face, and goes for their stick.
      - A floured beam, three centuries old, gives way overhead [harm 2 dodge].
      - The baker’s mother [threat 2], nineteen again and once a wrestler, means to keep it that way.
      errands:
      - goal: the miller and his lease
        lead: Floury footprints go in, on tiptoe.
        text: The miller hides <spot>, besieged by a black dog [threat 3]. His copy of the lease lets the tenant’s conqueror send one person’s years anywhere, such as into a tortoise.
      - goal: the devil’s toasting fork
        lead: A smell of brimstone and butter drifts out.
        text: A long black fork lies <nook>, red hot at both ends [harm 2 endure]. The Journeyman eats anything offered on it, without looking, as he did at his mother’s knee.
      ends:
      - If the lease ends, the children are young by breakfast, and oddly considerate about stairs. Zdenka pays forty marbles, one a ruby [worth 3].
      - If it stands, the village has no old people, and by next winter no children.
    - trouble: automaton
      titles: [All Is Grist, The Mill Gets Up, Never Once Stopped]
      shape: place
      centrepiece: Wheel Pit
      opening: This mill has never stopped, and does not intend to. The harvest failed, so it has begun grinding whatever it can get into a sack. It has hung up the miller’s family to go next. At noon it will wade to the village on its legs, unless its wheel is stopped.
      hook: You left your packs and your pony in the mill’s shed overnight. This morning there is a neat sack of pony-coloured flour, and a receipt. Tekla the millwright says that your packs are inside, with the miller’s family. Behind her, the mill lifts one leg out of the river, experimentally.
      rule: Get a sack over anything, even just its head, and a hook takes it for grist, and hoists it to the rafters.
      rulings:
      - Sacks and flour lie everywhere. Bagging an enemy takes a hit, and puts them out of the fight.
      - A bagged member of the party can swing over any Danger, and cuts free in a round.
      - Hooks lift any weight at all.
      tick: whenever anything is set on fire
      solution:
      - Tekla, at <at door>, demonstrates sacks. The party rides hooks, and slips past the Sackmen in flour.
      - They rescue the farmers, and find what the mill is hiding at <at far>.
      - They outwit the wheel, at <at deep>, and then fish for the family.
      showdown:
        begins: When anyone meddles with the wheel, at <at deep>, spray washes the flour off everyone. The Sackmen stalk in. Anything jammed in the wheel snaps.
        each-round: The Sackmen try to bag whoever is nearest the wheel. The floor tilts, and slides somebody else under it [harm 3 endure].
        won: Get a sack over the axle’s end, and a hook hoists the wheel out of the river. Reaching it means crawling along the ledge, or swinging by sack.
        lost: Wenzel goes through the stones. The fallen are bagged, and hung behind the rest of his family.
        after: The mill sits down, and drops the bagged family into the race. They float towards <at door>, under a swarm of rats [threat 2]. Landing one sack takes one person a round, and the rest sink after three rounds.
      pieces:
        family:
          who: the miller’s family
          at: deep
          look: Four sacks hanging from a chain, in order of size, arguing.
          text: They dangle over the wheel, beside the party’s packs.
          wants: to be let down somewhere dry
          manner: Cut loose, they are hooked again at once. Wenzel, the miller, begs you to spare his mill.
          threat: {rank: 0, number: 4}
        sackmen:
          who: the Sackmen
          at: hub
          look: Four stuffed aprons, walking on broom handles, each holding an open sack.
          text: They are <spot>, bagging the furniture.
          wants: grist
          manner: Attack everyone, except those white with flour, whom they take for finished goods.
          threat: {rank: 3, number: 4}
          special: A hit bags the victim [harm 0 dodge].
        tekla:
          who: Tekla
          at: door
          look: A small, greasy millwright, listening to a post.
          wants: the mill stopped, though she loves it
          manner: Demonstrates the sacks. She knows that flour fools the Sackmen, and that force cannot stop the wheel. She has heard odd noises at <at far>, and follows if asked.
          threat: {rank: 1}
        farmers:
          who: the farmers
          at: side
          look: Five hollow-cheeked people with scythes, sitting on a wooden chest.
          text: They are besieged <spot>, having come to fetch their seed corn out of store.
          wants: something to sow in spring
          manner: Fight anyone who touches the chest, unless offered an escort out. They have seen the Sackmen bag one of their own kind by mistake.
          threat: {rank: 2, number: 5}
      uses:
      - An anvil hangs <spot>, in a fraying sack. One cut drops it on whoever is below [harm 3 dodge].
      - A huge sack hangs <spot>, bellowing. It holds the parish bull [threat 4], who will blame the nearest person.
      - The miller’s cash box [worth 3] sits on a rafter <spot>, twenty feet up. There is no ladder, but there are sacks.
      levers:
      - at: side
        text: The farmers’ chest holds the last seed corn. Once it is safe at <at door>, they will fight the Sackmen for the party.
        snag: The chest takes two to carry, and the Sackmen smell it through any flour.
        rumour: The parish has one lot of sound grain left, and people are sitting on it at <where>.
      - at: far
        text: A cog dangles <spot>, hoisted by mistake when a sack snagged on it. It shows that the hooks will lift the mill’s own machinery.
        snag: Thrashing chains [threat 4] hide it from view. Fight them, or give them something bagged to hold.
        rumour: The mill is embarrassed about something at <where>.
      secrets:
      - at: near
        text: The first miller’s notes lie <nook>. The wheel also drives the pumps that drain the parish.
        out: Wenzel shouts that the wheel drains thirty households’ fields. Lowered again, it would behave only if fed the parish’s seed corn. Leave it hanging, or feed it?
        when: after
        end: If the wheel stays up, thirty households lose their land. If the corn is ground, the whole parish goes into debt for seed, or hungry.
        rumour: There is an old drawing at <where>, with more pipes in it than a mill needs.
      steps:
      - text: The mill pulls a second leg free, and every floor tilts [harm 1 dodge]. The Sackmen come to bag Tekla, and anyone with her.
        move: {sackmen: tekla}
      - text: The farmers, unless already escorted out, make a dash, and get no farther than <at hub>.
        move: {farmers: hub}
      - text: The Sackmen return to the wheel, and start hauling in the family’s chain. The largest sack is first.
        move: {sackmen: deep}
      - text: The mill grinds the family, stands up, and wades towards the village with its wheel still turning.
        move: {family: gone}
      gate:
        text: The mill has taken up the floor here, and ground it. The river runs below [harm 2 endure].
        ways: Bag yourself and swing across, climb along the shafting, or lay a door over the joists.
      wandering:
      - An empty sack [threat 1] drops from above, neatly, towards somebody’s head.
      - A hooked chain [threat 3] feels its way along the passage, patting things to see whether they are ripe.
      - A swarm of starving rats [threat 2] is leaving the mill, over and through the party.
      errands:
      - goal: the miller’s hidden tolls
        lead: A thin trickle of real wheat runs out from it.
        text: Twelve generations of stolen wheat fill a bin <spot>, deep enough to drown in [harm 2 endure]. One barrowload would content the mill, and spare the seed corn.
      - goal: the first miller’s hat
        lead: The hooks all lean away from it, respectfully.
        text: A white hat rests <nook>, on a skull that bites [threat 2]. No hook or Sackman will touch its wearer, or anyone holding their hand.
      ends:
      - If the mill is quieted, the packs come down, and Wenzel pays for the pony [worth 2], less a sixteenth.
      - If it walks, it does the village by teatime, very finely, and sets off for the town.
