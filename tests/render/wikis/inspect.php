<?php
// Prints as JSON what MediaWiki makes of every page, and of each picture in two folders as an upload.
use MediaWiki\MediaWikiServices;

require_once getenv( 'MW_INSTALL_PATH' ) . '/maintenance/Maintenance.php';

class Inspect extends Maintenance {
	public function __construct() {
		parent::__construct();
		$this->addArg( 'gm', 'Folder of pictures' );
		$this->addArg( 'player', 'Folder of pictures' );
	}

	public function execute() {
		$report = [ 'pages' => [], 'uploads' => [] ];
		$pages = MediaWikiServices::getInstance()->getWikiPageFactory();
		$rows = $this->getDB( DB_REPLICA )->select( 'page', 'page_id',
			[ 'page_namespace' => [ NS_MAIN, NS_CATEGORY ], "page_title != 'Main_Page'" ] );
		foreach ( $rows as $row ) {
			$page = $pages->newFromID( $row->page_id );
			$parsed = $page->getParserOutput( ParserOptions::newFromAnon(), null, true );
			$report['pages'][$page->getTitle()->getPrefixedText()] = [
				'html' => $parsed->getText( [ 'enableSectionEditLinks' => false ] ),
				'categories' => $parsed->getCategoryNames(),
			];
		}
		foreach ( [ ...glob( $this->getArg( 0 ) . '/*' ), ...glob( $this->getArg( 1 ) . '/*' ) ] as $path ) {
			$upload = new class extends UploadBase {
				public function initializeFromRequest( &$request ) {
				}
			};
			$upload->initializePathInfo( basename( $path ), $path, filesize( $path ) );
			$report['uploads'][basename( $path )] = $upload->verifyUpload();
		}
		echo json_encode( $report );
	}
}

$maintClass = Inspect::class;
require_once RUN_MAINTENANCE_IF_MAIN;
