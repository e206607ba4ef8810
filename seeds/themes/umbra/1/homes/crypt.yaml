frames:
  crypt:
    homes:
    - titles: [No Room, The Ground Is Full, The Paupers’ Due]
      trouble: restless-dead
      centrepiece: Knights’ Aisle
      shape: two-factions
      opening: This crypt is full, and for years the sexton has made room for the rich by throwing the poor into a pit. Now the poor dead have risen to take back their shelves, and the rich dead to keep them. A funeral party is trapped between.
      hook: A burial went down into the crypt at noon, and the bell rope has been jerking ever since. The verger will not go. There are seven mourners down there, he says, and a noise like a riot, with no voices.
      rule: Each of the risen dead must go and lie down wherever its whole name is freshly written.
      rulings:
      - Writing a name takes a round. Chalk, soot or blood will do.
      - The gentry’s names are on breastplates, read by tearing them off with a hit. The paupers’ are in the sexton’s pit book.
      - If its name is rubbed out, it rises.
      tick: when the party betrays either side
      solution:
      - The party meets the paupers, at <at near>, and frees the mourners, at <at far>.
      - They hear Sir Joscelin, read the pit book, and find the empty vault.
      - They make terms between the dead, then lay the newest corpse.
      showdown:
        begins: When the party has heard both leaders and calls a truce, both sides come to <at deep>.
        each-round: For each offer refused, the leader who refused it strikes the speaker. Both attack anyone who starts to write a name.
        won: Find terms. Number Ninety will spare the sexton if every pauper has a shelf. Sir Joscelin will yield the bishops’ vault if no gentry are moved.
        lost: The paupers tear the sexton apart. The battle begins again, with the mourners still inside.
        after: The man who was brought for burial at noon rises [threat 4], and hunts the mourners. His name, Edmund Harle, is on his coffin lid, at <at far>. It must be written, or he must be destroyed.
      pieces:
        poor:
          who: Number Ninety
          at: near
          look: A skeleton with a number on her brow, leading twenty more.
          text: She tears at a monument <spot>, with her paupers [threat 1].
          wants: a shelf for every pauper
          manner: Has forgotten her name. She lets pass anyone who promises to find it, and attacks any friend of the gentry.
          threat: {rank: 3}
          special: Her paupers bury an enemy under their weight [harm 2 endure].
        rich:
          who: Sir Joscelin
          at: deep
          look: A dead knight in rotted velvet, with his shield held over his breastplate.
          text: Sir Joscelin Corbet stands guard <spot>, with three of the gentry [threat 2].
          wants: to keep his tomb
          manner: Offers his rings [worth 3] to have the paupers written back into their pit. He conceals that the bishops’ vault is empty.
          threat: {rank: 4, armour: 2}
        living:
          who: the mourners
          at: far
          look: Seven people in black, huddled behind a new coffin.
          text: They are at bay <spot>, with the sexton.
          wants: to reach daylight
          manner: Dare not pass three paupers [threat 1], who want the sexton. He explains the rule, and denies his guilt.
      uses:
      - A lump of chalk lies <nook>, with a chisel for coffin plates.
      - A hanged murderer [threat 4] lies <spot>, held by his name in the dust. A careless foot would erase it.
      - A loose plate lies <nook>. It names Lady Anne Corbet, one of Sir Joscelin’s guard.
      levers:
      - at: side
        text: The sexton’s pit book lies <nook>. Number Ninety is Alice Fenn. Told so, she never strikes the party.
        snag: The pages carry grave fever [harm 1 endure]. The sexton will burn it if he can.
        rumour: The sexton keeps his book at <where>, out of sight.
      - at: hub
        text: The bishops’ vault is bricked up here, empty. Opened, it has a shelf for every pauper.
        snag: Breaking in brings down the arch [harm 2 dodge].
        rumour: A vault was built behind <where>, and never used.
      secrets:
      - at: side
        text: A note is pinned in a shroud <nook>. Alice Fenn was Sir Joscelin’s lawful wife. The family that holds his lands has no right to them.
        out: The chief mourner confesses that Number Ninety was Sir Joscelin’s lawful wife. He offers gold [worth 3] to hide it. Write her beside her husband, or take the gold.
        when: after
        end: If Alice lies beside Sir Joscelin, a family of beggars inherits, and the party has a rich enemy. Otherwise they go on begging.
        rumour: One of the paupers was buried with a ring. See <where>.
      steps:
      - text: The paupers push inward, pulling down everything with a name on it [harm 1 dodge].
        move: {poor: hub}
      - text: Sir Joscelin goes to the mourners, to seize anyone who can write.
        move: {rich: far}
      - text: The paupers fall on the gentry, and tear at the living too.
        move: {poor: rich}
      - text: The last pillar goes. The church comes down into the crypt, at evensong.
        move: {living: gone}
      gate:
        text: Coffins are stacked to the roof here, and the dead [threat 2] reach through the sides.
        ways: Write the names from their lids elsewhere, or hack a way through.
      wandering:
      - A dead child, with no name or number, follows the party in silence.
      - A lead coffin is pushed from a high shelf [harm 2 dodge].
      - A nameless corpse [threat 2] seizes a writing hand, and drags it towards the wall.
      errands:
      - goal: the mason’s chisel
        lead: Stone dust lies along the way in.
        text: A dead mason [threat 3] works <spot>. A name cut with his chisel cannot be rubbed out, and he knows Sir Joscelin’s in full.
      - goal: the plague pit
        lead: A cold draught comes out, smelling of lime.
        text: An old pit fills this place, and its edges crumble [harm 2 dodge]. It is blessed ground, and the paupers would take it in place of shelves.
      ends:
      - If the dead are settled, the mourners pay [worth 2].
      - If the church falls, half the parish dies in it.
