"""A picture for every Prop: from above if that is how it is known, and otherwise from the side."""

from delvepress.model.scenery import Prop
from delvepress.render.maps.site.props.belongings import BELONGINGS
from delvepress.render.maps.site.props.creatures import CREATURES
from delvepress.render.maps.site.props.fittings import FITTINGS
from delvepress.render.maps.site.props.furniture import FURNITURE
from delvepress.render.maps.site.props.monuments import MONUMENTS
from delvepress.render.maps.site.props.wilds import WILDS
from delvepress.render.maps.site.props.works import WORKS
from delvepress.render.maps.sketch import Figure

PROPS: dict[Prop, Figure] = (
    BELONGINGS | CREATURES | FITTINGS | FURNITURE | MONUMENTS | WILDS | WORKS
)
