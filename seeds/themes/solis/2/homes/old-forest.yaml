frames:
  old-forest:
    homes:
    - trouble: werewolf
      titles: [Grandmother’s Turn, The Forest’s Wolf, Seven Years and Then Some]
      shape: hunter
      centrepiece: Swallowed Village
      opening: The forest lets a village stand if one villager serves seven years as its werewolf, killing strangers. Grandmother Dobrava has served for fifty. Now her memory is going, and she knows only people who are long dead. Her son Stoyan wants her brought home. Hunters want her skin.
      hook: Something killed your mule last night, and has been circling you since. At dawn a beekeeper called Stoyan finds you, and pulls a filthy shirt over the nearest head. “That’s my mother out there,” he says. “You won’t leave this forest while she’s a wolf. Help me get her home.”
      rule: Wear something unwashed, and every beast here, Dobrava included, takes you for its owner.
      rulings:
      - Stoyan’s shirt was his dead uncle’s. Dobrava scolds its wearer fondly, but attacks the rest.
      - A hide passes you off as that beast. A dressed-up log draws one attack.
      - Soaking ruins any garment. No smell makes Dobrava obey.
      tick: if anyone’s blood is spilt
      solution:
      - Stoyan, at <at door>, lends a shirt. The party meets the hunters, and survives Dobrava.
      - Hunted through the forest, they collect memories of her life.
      - They remind Dobrava who she is, and get her home ahead of the hounds.
      showdown:
        begins: When somebody sits down to talk of old times, in any room, Dobrava comes to listen. Any hunters creep after her.
        each-round: She takes in one memory, then springs at anyone who is undisguised or lying. The hunters shoot at her, through whoever is between.
        won: Give her three true memories, and she turns human. The wedding tune, the name Rada and the taste of Milka’s soup each count as one.
        lost: She forgets her son for good, and kills him. Only a fresh disguise will get near her again.
        after: Dobrava is frail, and still smells of wolf. The timber company looses six hounds [threat 2] at <at hub>. Get her to <at door> alive. They will follow whoever has her shawl.
      pieces:
        dobrava:
          who: Dobrava
          at: deep
          look: A white-muzzled wolf, as tall as a door, in a darned shawl.
          text: She circles <spot>, like someone who has forgotten what she came for.
          wants: to keep strangers from her family
          manner: Gossips with anyone in a dead friend’s clothes, and attacks the rest. Told that her friends are dead, she forgets it at once.
          threat: {rank: 4, armour: 1}
          special: Her first spring goes for the throat [harm 3 dodge].
        stoyan:
          who: Stoyan
          at: door
          look: A stooped beekeeper with a bandaged arm, turning over an unused silver knife.
          wants: his mother home alive
          manner: Explains the shirt, and offers his hives [worth 2]. He says that three memories would cure her, and knows of the fiddle, the cradle and the soup.
          threat: {rank: 1}
        hunters:
          who: the hunters
          at: hub
          look: Five men in new furs, with silver-tipped bolts.
          text: They camp <spot>, on an old man’s looted belongings.
          wants: the timber company’s bounty
          manner: Seize strangers to stake out as bait, and shoot those who resist. Told that she is a grandmother, they shrug.
          threat: {rank: 2, number: 5, armour: 1}
        milka:
          who: Milka
          at: side
          look: A girl of eight, in a clean red hood, carrying a can of soup.
          text: She rests <spot>, on her way to Grandmother.
          wants: to deliver the soup
          manner: Stoyan’s motherless daughter expects Dobrava to recognise her, and is wrong. She teaches the wedding tune to anyone who promises to deliver the soup, which is Dobrava’s own recipe.
      uses:
      - A rank bearskin hangs <spot>. Beasts back away from its wearer, but the bear’s mate [threat 3] is nearby, and affectionate.
      - A dead priest’s socks lie <nook>, unwashed for forty years. Dobrava will sit and confess to whoever wears them.
      - A poacher’s cap lies <nook>. Every beast in the forest attacks its wearer on sight [harm 2 dodge], whoever that may be.
      levers:
      - at: hub
        text: Dobrava’s dead husband’s fiddle lies <nook>. Their wedding tune, played on it, is one memory.
        snag: The hunters keep it as a lure, and only Milka knows the tune.
        rumour: Strangers robbed the old fiddler’s cottage, and took his things to <where>.
      - at: far
        text: A cradle lies <spot>, down a den. It is carved with the name of Dobrava’s lost baby, Rada. That name is one memory.
        snag: Six wolves [threat 2] keep it, and admit only what smells of wolf. Their shed fur clings to the thorns outside.
        rumour: The old wolf carried a piece of furniture to <where>, very gently.
      secrets:
      - at: near
        text: A black pebble lies <nook>, wrapped in Stoyan’s name. It chose him as wolf long ago, and Dobrava has served every turn since to spare him.
        out: Stoyan confesses that the forest chose him, and his mother served instead. If he serves now, Milka grows up alone. If nobody does, the forest swallows their village. Should he?
        when: after
        end: If Stoyan serves, Milka takes soup to him instead. If nobody does, birches split every hearth by spring, and sixty people take to the road.
        rumour: Stoyan goes to <where> each seventh year, and comes back unable to look at anyone.
      steps:
      - text: A cracked howl breaks off, puzzled. Unless she is watched, Milka walks towards it, and the hunters stake her out as bait.
        move: {milka: hub}
      - text: Dobrava finds the party and attacks, until she has felled one or been hurt. Then she limps to <at far>, to lie by the cradle.
        move: {dobrava: far}
      - text: Dobrava falls on the hunters, and the survivors flee. She starts sniffing doubtfully at anyone that they left tied up.
        move: {dobrava: hub, hunters: gone}
      - text: Dobrava goes home, clears the village of strangers, and then looks everywhere for her family.
        move: {dobrava: gone}
      gate:
        text: The hunters’ six mastiffs [threat 2] are chained across the track, and savage all but their masters.
        ways: Wear something of a hunter’s, smell of bear, or go round by the stream and lose all scent.
      wandering:
      - Three young wolves [threat 2] sniff each traveller in turn, and attack the cleanest.
      - A cloudburst threatens to rinse every borrowed garment. The only shelter has a boar [threat 3] in it.
      - A silver-toothed trap lies under the leaves, baited with a slice of cake [harm 2 dodge].
      errands:
      - goal: Dobrava’s wedding chest
        lead: A note in shaky writing says, “In case I forget, go this way.”
        text: A chest stands <spot>, with a wolverine [threat 3] denned against it. Inside are unwashed clothes from five of Dobrava’s dead friends, each labelled with what to say to her.
      - goal: the village’s bargain
        lead: Two old trees have grown into the shape of a handshake.
        text: The bargain is carved on a slab <spot>, among roots that crush [harm 2 dodge]. It asks for seven years, but never says from one person. The village could serve a night each.
      ends:
      - If Dobrava comes home, she sits by the stove, calls everyone by the wrong name, and is happy.
      - If the hunters get her skin, two hundred axemen arrive within the month.
    - trouble: fair-folk
      titles: [Wait Here for Father, A Trail of Crumbs, Back Before Dark]
      shape: escort
      centrepiece: Sugar Ruin
      opening: So many children have been left in this forest that it thinks they are presents. It has grown a Father, out of oak, to look after them. Nine village children wait with him now, and by nightfall they will have taken root. Vesna the baker wants them led out. The crows eat every trail.
      hook: The village has no children in it, and nobody will say why. At last Vesna the baker follows you out, with the only loaf in the parish. “Nine of them, at the old gingerbread house,” she says. “They can’t walk out unless there’s a trail. Don’t eat this.”
      rule: Whoever steps on someone else’s trail of crumbs must follow it to its end, at a walk.
      rulings:
      - Any food will do, and Vesna’s loaf is plenty. Followers can still fight.
      - A ring of crumbs holds its victim until somebody breaks it. No trail holds Father for more than one round.
      - Off a trail, the children walk in circles.
      tick: if the party stops to eat or rest
      solution:
      - Vesna, at <at door>, gives her loaf. The party lays a trail, and meets the crows.
      - They bribe the crows, feed the outlaws, and find the children at <at deep>.
      - They walk nine children out ahead of Father, and then face the parents.
      showdown:
        begins: When the children leave <at deep>, Father feels it in his roots, and follows, one room behind.
        each-round: "Each room brings one trouble: crows eat the trail, a child needs uprooting, or brambles close in [harm 1 dodge]. Unless one round solves it, Father catches up and attacks."
        won: Bring the children to <at door>, where Father must stop.
        lost: Any child that Father carries back to <at deep> is a sapling for good. The others wait where the trail ends.
        after: Eight starving parents [threat 1] bar the way with pitchforks, shouting the children back. Father waits just behind, arms open. The parents give way if promised food for the winter, or can be walked home on crumbs.
      pieces:
        children:
          who: the children
          at: deep
          look: Nine thin children holding hands, with rootlets trailing from their boots.
          text: They sit <spot>, eating acorn porridge.
          wants: to be fetched, as they were promised
          manner: Scream for Father if carried, but follow crumbs quietly. Tibor, the eldest, speaks for them, and asks who sent the party.
          threat: {rank: 0, number: 9}
        father:
          who: Father
          at: deep
          look: A twelve-foot woodcutter made of oak, with a kind, badly carved face.
          text: He is tucking moss round the children’s feet.
          wants: nobody to leave
          manner: Answers everything with “Wait here, I won’t be long.” He attacks anyone who takes a child, and pursues them to the forest’s edge.
          threat: {rank: 4, armour: 2}
          special: He plants a victim to the neck [harm 3 dodge].
        crows:
          who: the crows
          at: hub
          look: Four crows as big as calves, very sleek.
          text: They stand <spot>, looking at your provisions.
          wants: every crumb
          manner: Attack anyone who will not share food, and eat any trail. They talk, are vain, and keep a bargain to the letter.
          threat: {rank: 2, number: 4}
        vesna:
          who: Vesna
          at: door
          look: A gaunt woman with no flour on her apron.
          text: She waits <spot>, with nine small coats.
          wants: her son Tibor
          manner: Knows that the crows can be bribed with gold, and where the outlaws camp. She says that the children wandered off, and cannot meet your eye.
      uses:
      - An old trail of crumbs starts <spot>, half under leaves. It ends in a bear pit [harm 2 dodge].
      - A boar [threat 3] plods round a ring of stale crumbs <spot>, in a fury. The ring could be extended anywhere.
      - A magpie’s trail of cheese rind begins <spot>, and leads straight up a tree [harm 1 dodge], to an emerald [worth 3].
      levers:
      - at: side
        text: A lost prince’s gold christening cup [worth 3] lies <nook>. For that, the crows will leave the trail alone.
        snag: The prince, now a thorn tree [threat 3], fights for it, unless told that somebody came looking for him.
        rumour: The crows talk of nothing but a shiny thing at <where>.
      - at: far
        text: Three starving outlaws [threat 2] camp <spot>, with axes. Won over, they hold Father back the first time that he catches up.
        snag: They want a real meal, and try to take Vesna’s loaf. Hunt something for them, or beat them fairly.
        rumour: Men at <where> are living on bread made of bark.
      secrets:
      - at: near
        text: Nine drawn straws lie <nook>, one with Vesna’s mark. The parents left the children here on purpose. The village has too little food for the winter.
        out: Tibor will not go, because there is no food at home, and trees do not starve. Swear to feed all nine until spring, or trick them onto the crumbs?
        when: before
        end: Feeding nine until spring takes a treasure [worth 3], or a winter’s hunting. If they go home without it, four see the thaw.
        rumour: All the parents went to <where> one night, and came back separately.
      steps:
      - text: Unless bribed, the crows fly down the party’s back trail, eating any crumbs, and wait by the way out.
        move: {crows: door}
      - text: Unless she is with the party, Vesna runs to <at hub>, calling for Tibor.
        move: {vesna: hub}
      - text: Father takes Vesna for one more lost child, and comes to plant her. He attacks anyone who objects.
        move: {father: vesna}
      - text: Night falls. Any child still in the forest is a sapling by morning, and will never be hungry again.
        move: {children: gone}
      gate:
        text: Old crumb trails cross here in a tangle, and all of them end in a bog [harm 2 endure].
        ways: Sweep a way through, cross on stilts or branches, or entice some birds down to clear it.
      wandering:
      - A wicker Stepmother [threat 3], the forest’s first attempt, seizes the shortest traveller to comb their hair.
      - A fox [threat 1] lays a trail of stolen cake across your way, leading to eleven relations.
      - Two gingerbread men [threat 2], gone feral, attack anyone seen crumbling anything.
      errands:
      - goal: the squirrels’ tithe barn
        lead: Squirrels file in with full cheeks, and out with empty ones.
        text: Ten tons of hazelnuts are heaped <spot>, enough to feed the village until spring. A bear [threat 4] is asleep on top, and would follow a trail.
      - goal: the first lost child
        lead: Very old, very small footprints go in.
        text: A woman of ninety sits <spot>, rooted to the knee, among nettles like whips [harm 1 endure]. She taught Father his one sentence. She teaches the party another, “Off you go, then”, which makes him stand aside once.
      ends:
      - If the children get out, Father stands at the forest’s edge every evening, holding nine bowls.
      - If they stay, there is a new hazel grove, and Vesna moves her bed into it.
